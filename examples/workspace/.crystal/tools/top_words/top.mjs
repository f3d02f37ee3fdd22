import { readFile } from "node:fs/promises";
import { json } from "node:stream/consumers";

const { path, limit } = await json(process.stdin);
const words = (await readFile(path, "utf8")).toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? [];
const top = [...Map.groupBy(words, (word) => word)]
  .map(([word, uses]) => ({ word, count: uses.length }))
  .sort((a, b) => b.count - a.count)
  .slice(0, limit);

console.log(JSON.stringify({ total: words.length, top }));

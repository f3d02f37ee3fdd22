// Takes popular MCP servers from their names on npm to confined sets, with one `add` each.
// See README.md for its usage.
import path from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { runWithOnlyLoopback } from "../trials/only-loopback.ts";
import { Scratch } from "../trials/scratch.ts";
import { SERVERS } from "./servers.ts";

const { values, positionals } = parseArgs({ options: { folder: { type: "string" } }, allowPositionals: true });
const names = SERVERS.map((server) => server.package).filter(
  (name) => positionals.length === 0 || positionals.some((part) => name.includes(part)),
);
if (names.length === 0) {
  console.error(["Give a part of one of these names:", ...SERVERS.map((server) => server.package)].join("\n  "));
  process.exit(2);
}

using scratch = new Scratch();
const cache = path.resolve(values.folder ?? path.join(scratch.root, "cache"));
for (const [index, name] of names.entries()) {
  console.error(`Downloading ${name}`);
  const cwd = path.dirname(scratch.write(`${index}/package.json`, {}));
  const flags = ["--cache", cache, "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund"];
  // The two steps that `add` takes. Each asks the registry for other documents.
  const lock = ["install", name, "--save-exact", "--package-lock-only", "--omit-lockfile-registry-resolved"];
  for (const step of [lock, ["ci"]]) {
    await execa("npm", [...step, ...flags], { cwd, stdin: "ignore" });
  }
}
const { stdout: registry } = await execa("npm", ["config", "get", "registry"], { cwd: scratch.root });
const { stdout: npm } = await execa("sh", ["-c", "command -v npm"]);
await runWithOnlyLoopback(path.join(import.meta.dirname, "try.ts"), [npm, registry, cache, ...names]);

import type { Readable } from "node:stream";

/** Hears each line of a stream. One that passes `limit` characters comes in pieces, all but the last of them unfinished. */
export function onLines(stream: Readable, limit: number, hear: (line: string, isFinished: boolean) => void): void {
  let rest = "";
  stream.setEncoding("utf8");
  stream.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) hear(line, true);
    if (rest.length <= limit) return;
    hear(rest, false);
    rest = "";
  });
  stream.on("end", () => rest && hear(rest, true));
}

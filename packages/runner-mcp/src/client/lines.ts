import type { Readable } from "node:stream";

/**
 * Hears each line of a stream, and waits whenever `hear` gives a promise. A line that passes `limit` characters comes
 * in pieces, all but the last of them unfinished. Settles when the stream has ended or is destroyed.
 */
export async function readLines(
  stream: Readable,
  limit: number,
  hear: (line: string, isFinished: boolean) => Promise<void> | undefined,
): Promise<void> {
  let rest = "";
  for await (const chunk of stream.setEncoding("utf8") as AsyncIterable<string>) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const pause = hear(line, true);
      if (pause) await pause;
    }
    if (rest.length <= limit) continue;
    await hear(rest, false);
    rest = "";
  }
  if (rest) await hear(rest, true);
}

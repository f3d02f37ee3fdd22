import { createReadStream } from "node:fs";
import { HostError } from "@crystal-tools/host";

const MAX_BYTES = 64 * 2 ** 20;

/** Reads the file to import, which may be a pipe. */
export async function readInput(file: string): Promise<Uint8Array> {
  let content: Buffer;
  try {
    content = Buffer.concat(await Array.fromAsync<Buffer>(createReadStream(file, { end: MAX_BYTES })));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new HostError("not-found", `There is no file ${file}.`, { cause });
    throw new HostError("not-changed", `Cannot read ${file}: ${code === "EISDIR" ? "it is a folder." : message}`, {
      cause,
    });
  }
  if (content.length > MAX_BYTES) throw new HostError("not-changed", `${file} is over the limit of 64 MiB.`);
  return content;
}

import { constants, type Stats } from "node:fs";
import { lstat, open } from "node:fs/promises";
import type { FileAccess } from "@crystal-tools/contract/runner";
import type { RawRequest } from "@crystal-tools/network";
import type { Chunk } from "../request/multipart.ts";

interface FoundFile {
  readonly path: string;
  readonly stats: Stats;
}

/** What to send for a body's chunks. Files are measured now, and read as the connection takes them. */
export async function payloadOf(chunks: readonly Chunk[], access: FileAccess): Promise<RawRequest["body"]> {
  if (chunks.every((chunk) => typeof chunk === "string")) return chunks.join("");
  const pieces: (Buffer | FoundFile)[] = [];
  for (const chunk of chunks) pieces.push(typeof chunk === "string" ? Buffer.from(chunk) : await find(chunk, access));
  const length = pieces.reduce((sum, piece) => sum + ("stats" in piece ? piece.stats.size : piece.length), 0);
  return { length, bytes: read(pieces) };
}

async function find({ file }: { file: string }, access: FileAccess): Promise<FoundFile> {
  const judged = access(file, "read");
  if (!judged.allowed) throw new Error(`${file} may not be read: ${judged.rule}`);
  const stats = await lstat(judged.path);
  if (stats.isFile()) return { path: judged.path, stats };
  throw new Error(`${file} is ${stats.isDirectory() ? "a folder. Name a file" : "not an ordinary file"}`);
}

async function* read(pieces: readonly (Buffer | FoundFile)[]): AsyncGenerator<Uint8Array> {
  for (const piece of pieces) {
    if (!("stats" in piece)) yield piece;
    else if (piece.stats.size > 0) yield* contentOf(piece);
  }
}

async function* contentOf({ path, stats }: FoundFile): AsyncGenerator<Uint8Array> {
  // Opening would never end if a FIFO had taken the file's place.
  await using handle = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const now = await handle.stat();
  if (now.dev !== stats.dev || now.ino !== stats.ino) throw new Error(`${path} was replaced before it was sent`);
  yield* handle.createReadStream({ end: stats.size - 1 });
}

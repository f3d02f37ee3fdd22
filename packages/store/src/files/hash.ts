import type { Hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";

/** node:crypto is loaded here, on first use, because most start-ups never need it. */
export function sha256(): Hash {
  return process.getBuiltinModule("node:crypto").createHash("sha256");
}

export function hashFile(file: string): string {
  const hash = sha256();
  const chunk = Buffer.allocUnsafe(65_536);
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    // Files under /proc claim to be empty and may never end.
    const isEmpty = fstatSync(descriptor).size === 0;
    let length = isEmpty ? 0 : readSync(descriptor, chunk);
    for (; length > 0; length = readSync(descriptor, chunk)) hash.update(chunk.subarray(0, length));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

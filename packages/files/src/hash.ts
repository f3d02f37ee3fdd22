import type { Hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import type { Pacer } from "./pacer.ts";

/** node:crypto is loaded here, on first use, because most start-ups never need it. */
export function sha256(): Hash {
  return process.getBuiltinModule("node:crypto").createHash("sha256");
}

/** @internal */
export function hashText(text: string): string {
  return sha256().update(text).digest("hex");
}

export async function hashFile(file: string, pacer: Pacer): Promise<string> {
  const hash = sha256();
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    // Files under /proc claim to be empty and may never end, so an empty one is not read.
    const chunk = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, 65_536));
    for (let length = readSync(descriptor, chunk); length > 0; length = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, length));
      if (pacer.isDue) await pacer.pause();
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

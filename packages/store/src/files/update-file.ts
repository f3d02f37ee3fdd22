import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import type { Awaitable } from "@crystal-tools/contract/runner";
import { type Lock, lock, messageOf, readBounded, realLocation, statOf } from "@crystal-tools/files";
import { HostError } from "../errors.ts";

/** Takes the content, or nothing for a missing file. Gives the new content, or nothing to leave the file alone. */
type Change = (content: Buffer | undefined) => Awaitable<Uint8Array | string | undefined>;

/**
 * Changes a file under a lock, atomically: whatever happens, it is the old one or the new one. A symlink stays a
 * symlink, and the file keeps its owner and, unless `mode` is given, its mode. A new file is private.
 * @internal
 */
export async function updateFile(
  file: string,
  options: { maxBytes: number; mode?: number },
  change: Change,
): Promise<void> {
  const target = realLocation(file);
  let held: Lock | undefined;
  try {
    held = await lock(target);
    const read = readBounded(target, options.maxBytes);
    if (read.kind === "refused") throw new Error(read.reason);
    const content = await change(read.kind === "content" ? read.content : undefined);
    if (content === undefined) return;
    if (Buffer.byteLength(content) > options.maxBytes) {
      throw new Error(`It would grow past the limit of ${options.maxBytes / 2 ** 20} MiB.`);
    }
    replace(target, held.draft, content, options.mode);
  } catch (cause) {
    if (cause instanceof HostError) throw cause;
    throw new HostError("not-changed", `${file} was not changed: ${messageOf(cause)}`, { cause });
  } finally {
    held?.release();
  }
}

function replace(target: string, draft: string, content: Uint8Array | string, mode: number | undefined): void {
  const before = statOf(target);
  // A rename would get past a read-only bit that the operator set on purpose.
  if (before) accessSync(target, constants.W_OK);

  const descriptor = openSync(draft, "r+");
  try {
    writeFileSync(descriptor, content);
    if (before && process.getuid?.() === 0) fchownSync(descriptor, before.uid, before.gid);
    fchmodSync(descriptor, mode ?? (before ? before.mode & 0o7777 : 0o600));
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(draft, target);
}

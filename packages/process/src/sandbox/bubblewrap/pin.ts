import { closeSync, openSync, readlinkSync } from "node:fs";

/** Linux's flag for a descriptor that only names a file. Node has no constant for it. */
const O_PATH = 0o10000000;

/**
 * Opens a real path for mounting. Another sandbox may write beside it, and could swap it for a link into the user's
 * folder after it was judged. A descriptor stays with the file that was checked here.
 */
export function pinPath(path: string, cleanup: DisposableStack): number {
  const fd = cleanup.adopt(openSync(path, O_PATH), closeSync);
  if (readlinkSync(`/proc/self/fd/${fd}`) !== path) throw new Error(`${path} changed while the sandbox was starting`);
  return fd;
}

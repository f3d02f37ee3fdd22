import { closeSync, openSync, readlinkSync } from "node:fs";
import { decodePath, encodePath } from "@crystal-tools/files";
import { SandboxOutdated } from "./outdated.ts";

/** Linux's flag for a descriptor that only names a file. Node has no constant for it. */
const O_PATH = 0o10000000;

/** Opens a real path for mounting. Unlike the path, the descriptor stays with the file that is checked here. */
export function pinPath(path: string, cleanup: DisposableStack): number {
  const fd = cleanup.adopt(openSync(encodePath(path), O_PATH), closeSync);
  if (decodePath(readlinkSync(`/proc/self/fd/${fd}`, "buffer")) !== path) throw new SandboxOutdated(path);
  return fd;
}

import { closeSync, openSync, readlinkSync } from "node:fs";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { holds } from "../../paths.ts";

/** Linux's flag for a descriptor that only names a file. Node has no constant for it. */
const O_PATH = 0o10000000;

/** Whether a program in another sandbox could replace this path with a link, after the path has been judged. */
export function canBeSwapped(path: string, { workspace, paths }: Sandbox): boolean {
  const isBelow = (folder: string): boolean => folder !== path && holds(folder, path);
  return isBelow(workspace) || paths.some((right) => right.access === "write" && isBelow(right.path));
}

/** Opens a real path for mounting. Unlike the path, the descriptor stays with the file that is checked here. */
export function pinPath(path: string, cleanup: DisposableStack): number {
  const fd = cleanup.adopt(openSync(path, O_PATH), closeSync);
  if (readlinkSync(`/proc/self/fd/${fd}`) !== path) throw new Error(`${path} changed while the sandbox was starting`);
  return fd;
}

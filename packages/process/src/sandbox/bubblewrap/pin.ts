import { closeSync, openSync, readlinkSync } from "node:fs";
import { dirname } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { anyHolds, decodePath, encodePath } from "@crystal-tools/files";
import { SandboxOutdated } from "../outdated.ts";
import { writableIn } from "../view/trust.ts";

/** Linux's flag for a descriptor that only names a file. Node has no constant for it. */
const O_PATH = 0o10000000;

/** Tells whether a program in another sandbox could replace a path with a link, after the path has been judged. */
export function swappableIn(sandbox: Sandbox): (path: string) => boolean {
  const changeable = writableIn(sandbox).add(sandbox.workspace);
  return (path) => anyHolds(changeable, dirname(path));
}

/** Opens a real path for mounting. Unlike the path, the descriptor stays with the file that is checked here. */
export function pinPath(path: string, cleanup: DisposableStack): number {
  const fd = cleanup.adopt(openSync(encodePath(path), O_PATH), closeSync);
  if (decodePath(readlinkSync(`/proc/self/fd/${fd}`, "buffer")) !== path) throw new SandboxOutdated(path);
  return fd;
}

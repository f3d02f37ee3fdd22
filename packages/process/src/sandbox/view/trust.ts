import { dirname } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { anyHolds, isInside } from "@crystal-tools/files";

function writableIn({ paths }: Sandbox): Set<string> {
  return new Set(paths.flatMap((right) => (right.access === "write" ? right.path : [])));
}

/** Tells whether a project or a sandboxed program could have put a file at a path. Such a file must open nothing. */
export function untrustedIn(sandbox: Sandbox): (path: string) => boolean {
  const { workspace, trustedDirectory, privateFolders } = sandbox;
  const untrusted = writableIn(sandbox);
  // A workspace that holds the user's folder is nobody's project.
  if (!privateFolders.some((folder) => isInside(workspace, folder))) untrusted.add(workspace);
  return (path) => anyHolds(untrusted, path) && !(trustedDirectory && isInside(trustedDirectory, path));
}

/** Tells whether a program in another sandbox could replace a path with a link, after the path has been judged. */
export function swappableIn(sandbox: Sandbox): (path: string) => boolean {
  const changeable = writableIn(sandbox).add(sandbox.workspace);
  return (path) => anyHolds(changeable, dirname(path));
}

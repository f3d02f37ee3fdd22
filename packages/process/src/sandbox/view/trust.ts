import type { Sandbox } from "@crystal-tools/contract/runner";
import { holds } from "../../paths.ts";

/** Whether a project or a sandboxed program could have put a file at this path. Such a file must open nothing. */
export function isUntrusted(path: string, sandbox: Sandbox): boolean {
  const { workspace, trustedDirectory, privateFolders, paths } = sandbox;
  if (trustedDirectory && holds(trustedDirectory, path)) return false;
  // A workspace that holds the user's folder is nobody's project.
  if (holds(workspace, path) && !privateFolders.some((folder) => holds(workspace, folder))) return true;
  return paths.some((right) => right.access === "write" && holds(right.path, path));
}

import { sep } from "node:path";
import { isInside } from "@crystal-tools/files";

/** Whether a file is the author's own: in the set, and not in a package installed there. */
export function isOwnCode(root: string, file: string): boolean {
  return isInside(root, file) && !file.slice(root.length).split(sep).includes("node_modules");
}

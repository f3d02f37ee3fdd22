import { sep } from "node:path";

/** Whether `path` is `folder` or lies below it. Both are absolute and normal. */
export function holds(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep))
  );
}

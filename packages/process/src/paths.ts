import { dirname, sep } from "node:path";

/** Whether `path` is `folder` or lies below it. Both are absolute and normal. */
export function holds(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === sep || folder.endsWith(sep))
  );
}

/** Whether `path` is one of these folders or lies below one. The time does not depend on their number. */
export function anyHolds(folders: ReadonlySet<string>, path: string): boolean {
  const parent = dirname(path);
  return folders.has(path) || (parent !== path && anyHolds(folders, parent));
}

import path from "node:path";

/** Whether `file` is `folder` or lies under it. Both are absolute and tidy. `/w/app-old` is not inside `/w/app`. */
export function isInside(folder: string, file: string): boolean {
  if (path.sep === "\\") [folder, file] = [fold(folder), fold(file)];
  if (!file.startsWith(folder)) return false;
  return file.length === folder.length || file[folder.length] === path.sep || folder.endsWith(path.sep);
}

/** A name as a case-insensitive file system sees it, where a long s or a Kelvin sign is one more spelling. @internal */
export function fold(name: string): string {
  return /^[ -~]*$/.test(name) ? name.toLowerCase() : name.normalize("NFC").toUpperCase().toLowerCase();
}

/** The folded components of `file`, without those of the workspace's own path when it is inside. */
export function componentsOf(file: string, workspace: string): string[] {
  return fold(isInside(workspace, file) ? file.slice(workspace.length) : file).split(path.sep);
}

/** `file`, and then each folder above it up to the root. */
export function selfAndAncestors(file: string): string[] {
  const paths = [file];
  for (let current = file; current !== path.dirname(current); ) {
    current = path.dirname(current);
    paths.push(current);
  }
  return paths;
}

/** What a map by path has for `file`, or else for the nearest folder above it. */
export function nearestIn<T>(byPath: ReadonlyMap<string, T>, file: string): T | undefined {
  if (byPath.has(file)) return byPath.get(file);
  const parent = path.dirname(file);
  return parent === file ? undefined : nearestIn(byPath, parent);
}

/** Whether `file` is one of these folders or lies under one. The time does not depend on their number. */
export function anyHolds(folders: ReadonlySet<string>, file: string): boolean {
  const parent = path.dirname(file);
  return folders.has(file) || (parent !== file && anyHolds(folders, parent));
}

/** `path.join` for a tidy folder and a plain name, at a fraction of its cost. */
export function childOf(folder: string, name: string): string {
  return folder.endsWith(path.sep) ? folder + name : folder + path.sep + name;
}

import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The paths in a folder whose names match. One that cannot be listed gives none, so that nothing more is opened. */
export function pathsIn(folder: string, pattern: RegExp = /./): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
  } catch {
    return [];
  }
}

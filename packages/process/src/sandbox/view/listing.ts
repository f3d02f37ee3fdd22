import { readdirSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { codeOf, eachWhileUnchanged } from "@crystal-tools/files";
import { isSystem } from "./system.ts";

/** The paths in a folder whose names match. */
export function pathsIn(folder: string, pattern: RegExp = /./): string[] {
  return orNone(() => readdirSync(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : [])));
}

/** A link cannot change without its folder changing. */
const readLinksOut = eachWhileUnchanged((folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isSymbolicLink())
    .map(({ name }) => join(folder, name))
    .filter((link) => {
      const target = resolve(folder, readlinkSync(link));
      return dirname(target) !== folder && !isSystem(target);
    }),
);

/** The links in a real folder that lead out of it, to somewhere that is not the system's. */
export function linksOut(folder: string): readonly string[] {
  return orNone(() => readLinksOut(folder));
}

/**
 * A folder that no program could list opens nothing. A shortage in the host is another matter: git would silently go
 * without a hook that was left out for it.
 */
function orNone(list: () => string[]): string[] {
  try {
    return list();
  } catch (error) {
    if (["EMFILE", "ENFILE", "ENOMEM"].includes(codeOf(error) ?? "")) throw error;
    return [];
  }
}

import { readdirSync, readlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { eachWhileUnchanged } from "@crystal-tools/files";
import { isSystem } from "./system.ts";

/** A link cannot change without its folder changing. */
const listing = eachWhileUnchanged((folder) =>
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
  try {
    return listing(folder);
  } catch {
    return []; // Nothing more is opened, then.
  }
}

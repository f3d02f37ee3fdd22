import { readdirSync, readlinkSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isSystem } from "./system.ts";

/** A link cannot change without its folder changing, so a listing holds while the folder's change time does. */
const listings = new Map<string, { readonly changed: number; readonly links: readonly string[] }>();
/** The clock of a file system is coarse, so a second change this soon after the first may not show. */
const SETTLE_MS = 2000;

/** The links in a real folder that lead out of it, to somewhere that is not the system's. */
export function linksOut(folder: string): readonly string[] {
  try {
    const changed = statSync(folder).ctimeMs;
    const listing = listings.get(folder);
    if (listing?.changed === changed) return listing.links;

    const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isSymbolicLink());
    const links = entries
      .map(({ name }) => join(folder, name))
      .filter((link) => {
        const target = resolve(folder, readlinkSync(link));
        return dirname(target) !== folder && !isSystem(target);
      });
    if (Date.now() - changed > SETTLE_MS) listings.set(folder, { changed, links });
    return links;
  } catch {
    return [];
  }
}

import { mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { hashText, realLocation } from "@crystal-tools/files";
import type { PlannedSet } from "@crystal-tools/sets/internal";
import type { Places } from "@crystal-tools/store";

/** Makes the `HOME` of a set with `keepHome`. No two sets, projects or tenants share one. */
export function createKeptHome(places: Places, { name, source }: PlannedSet): string {
  const tenant = path.relative(places.home, places.globalData);
  const owner = [source, source === "project" ? places.workspace : "", tenant].join("\0");
  const folder = path.join(realLocation(places.home), "homes", `${name}-${hashText(owner).slice(0, 16)}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (realpathSync.native(folder) !== folder) {
    throw new Error(`The kept home ${folder} lies behind a link. Remove the link.`);
  }
  return folder;
}

import { createHash } from "node:crypto";
import { mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { realLocation } from "@crystal-tools/files";
import type { PlannedSet } from "@crystal-tools/sets/internal";
import type { Places } from "@crystal-tools/store";

/** Where a set with `keepHome` has its `HOME`. No two sets, projects or tenants share one. */
export function keptHomeOf(places: Places, { name, source }: Pick<PlannedSet, "name" | "source">): string {
  const tenant = path.relative(places.home, places.globalData);
  const owner = [source, source === "project" ? places.workspace : "", tenant].join("\0");
  const digest = createHash("sha256").update(owner).digest("hex").slice(0, 16);
  return path.join(realLocation(places.home), "homes", `${name}-${digest}`);
}

export function createKeptHome(places: Places, set: PlannedSet): string {
  const folder = keptHomeOf(places, set);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (realpathSync.native(folder) !== folder) {
    throw new Error(`The kept home ${folder} lies behind a link. Remove the link.`);
  }
  return folder;
}

import path from "node:path";
import { isInside, statOf } from "@crystal-tools/files";
import type { Installation, InstalledSets, PlannedSet } from "@crystal-tools/sets/internal";

/** The variables that each manifest has declared as its secrets, by its file. */
export type Claims = ReadonlyMap<string, readonly string[]>;

/**
 * A set has not given up its secrets because it is hidden or has changed since it was trusted. Nor has one whose
 * manifest is broken, cannot be reached, or is missing from its folder while it is being saved: that keeps its
 * `earlier` claims too, or those that it was trusted with.
 */
export async function claimsOf(
  { sets, toolsToml, notes = [] }: Pick<InstalledSets, "sets"> & Partial<InstalledSets>,
  installation: Installation,
  earlier: Claims = new Map(),
): Promise<Claims> {
  const claims = new Map<string, string[]>();
  const claim = (file: string, names: readonly string[] = []): unknown =>
    names.length > 0 && claims.set(file, [...new Set([...(claims.get(file) ?? []), ...names])]);

  for (const { planned, trust } of sets) {
    if (planned.legible.enabled === false || trust === "untrusted") continue;
    claim(planned.file, claimedBy(planned));
    if (planned.settings) continue;
    claim(planned.file, earlier.get(planned.file) ?? (await installation.trust.secretsWhenTrusted(planned)));
  }
  if (toolsToml) claim(toolsToml.file, toolsToml.claimedSecrets);
  const unread = notes.flatMap(({ code, file }) => (code === "unreadable" && file ? file : []));
  for (const [file, names] of earlier) {
    const isBeingSaved = !statOf(file) && statOf(path.dirname(file));
    if (isBeingSaved || unread.some((place) => isInside(place, file))) claim(file, names);
  }
  return claims;
}

/** The names that other sets are denied. */
export function claimedBy(set: PlannedSet): string[] {
  return set.secrets.map(({ from }) => from);
}

import path from "node:path";
import { childOf, isInside, type Link, resolvePath, statOf } from "@crystal-tools/files";
import { TOP_NAMES } from "../fence/privileged.ts";
import type { View } from "../fence/view.ts";
import type { Mounts } from "./mounts.ts";

/** The privileged names that no mount can guard, from the top of the workspace. A change to one is reported instead. */
export function unguardedNames(view: View, mounts: Mounts): { absentNames: string[]; privilegedLinks: Link[] } {
  const { workspace } = view.layout;
  const privileged = new Set([
    ...TOP_NAMES.map((name) => childOf(workspace, name)),
    ...view.places.elsewhere,
    ...view.places.namedByGit,
  ]);
  const absentNames: string[] = [];
  const privilegedLinks: Link[] = [];
  const noteLink = (link: Link): void => {
    if (!isInside(workspace, link.path) || mounts.accessTo(link.path) !== "write") return;
    privilegedLinks.push({ ...link, path: path.relative(workspace, link.path) });
  };

  for (const file of privileged) {
    if (!isInside(workspace, file) || mounts.accessTo(file) !== "write") continue;
    // One that cannot be looked at is watched as if absent.
    const stats = statOf(file, { follow: false });
    if (!stats) absentNames.push(path.relative(workspace, file));
    else if (stats.isSymbolicLink()) resolvePath(file, workspace, { onLink: noteLink });
  }
  return { absentNames, privilegedLinks };
}

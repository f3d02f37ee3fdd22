import { childOf, isInside, Pacer, selfAndAncestors, statOf } from "@crystal-tools/files";
import type { View } from "../fence/view.ts";
import type { RatedPath } from "./access-table.ts";
import type { Found } from "./search.ts";

/** Every real path at which a call's rights may change, with its protections. */
export async function boundaries(view: View, named: readonly string[], found: Found): Promise<RatedPath[]> {
  const { toolTrees, elsewhere } = view.places;
  const paths = new Set([
    ...named,
    ...toolTrees.flatMap((tree) => [tree, childOf(tree, "data")]),
    ...elsewhere,
    ...view.layout.toolPaths().values(),
    view.home.credentials,
    view.home.keptHomes,
    ...found.unlisted,
  ]);

  // A mount cannot tell by which name a file was reached, so what a protected link leads to takes on its protection.
  const credentials = new Set(found.unlisted);
  const privileged = new Set<string>();
  const pacer = new Pacer();
  for (const written of found.notable) {
    if (pacer.isDue) await pacer.pause();
    const located = view.locate(written);
    if ("invalid" in located) continue;
    paths.add(located.path);
    if (located.path === written || isInside(located.path, written)) continue;
    if (isHidden(view, written)) credentials.add(located.path);
    if (view.isPrivileged(written) && !view.isPrivileged(located.path)) privileged.add(located.path);
  }

  const rated: RatedPath[] = [];
  for (const path of paths) {
    if (pacer.isDue) await pacer.pause();
    const ancestors = selfAndAncestors(path);
    rated.push({
      path,
      credential: isHidden(view, path) || ancestors.some((folder) => credentials.has(folder)),
      privileged: view.isPrivileged(path) || ancestors.some((folder) => privileged.has(folder)),
    });
  }
  return rated;
}

/** A folder that only has a credential file's name, such as a Python environment in `.env`, holds ordinary files. */
function isHidden(view: View, path: string): boolean {
  if (!view.isCredential(path)) return false;
  if (view.layout.isProtected?.(path) || view.isCredential(childOf(path, "any"))) return true;
  return !statOf(path, { follow: true })?.isDirectory();
}

import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  anyHolds,
  childOf,
  codeOf,
  decodePath,
  encodePath,
  isAbsence,
  isDenial,
  isInside,
  Pacer,
  realLocation,
  statIfPresent,
  statOf,
} from "@crystal-tools/files";
import { IN_USER_FOLDER } from "../fence/credentials.ts";
import type { RatedPath, View } from "../fence/view.ts";
import type { Found } from "./search.ts";

/** Every real path at which a call's rights may change, with its protections. */
export async function boundaries(view: View, named: readonly string[], found: Found): Promise<RatedPath[]> {
  const { toolTrees, elsewhere } = view.places;
  const paths = new Set([
    ...named,
    ...toolTrees.flatMap((tree) => [tree, childOf(tree, "data")]),
    ...elsewhere,
    ...view.layout.toolPaths().values(),
    ...view.home.credentials,
    ...view.home.linkedCredentials,
    ...found.unlisted,
  ]);

  // A mount cannot tell by which name a file was reached, so what a protected link leads to takes on its protection.
  const credentials = new Set(found.unlisted);
  const privileged = new Set<string>();
  const pacer = new Pacer();
  const ofUser = IN_USER_FOLDER.map((name) => join(homedir(), name));
  for (const written of [...found.notable, ...ofUser]) {
    if (pacer.isDue) await pacer.pause();
    const real = realPathOf(written);
    if (real === undefined) continue;
    paths.add(real);
    if (real === written || isInside(real, written)) continue;
    if (isHidden(view, written)) credentials.add(real);
    if (view.isPrivileged(written) && !view.isPrivileged(real)) privileged.add(real);
  }

  const rated: RatedPath[] = [];
  const opened = new Set(named);
  for (const path of paths) {
    if (!anyHolds(opened, path)) continue;
    if (pacer.isDue) await pacer.pause();
    rated.push({
      path,
      credential: isHidden(view, path) || anyHolds(credentials, path),
      privileged: view.isPrivileged(path) || anyHolds(privileged, path),
    });
  }
  return rated;
}

/** Gives nothing for a path that leads nowhere. */
function realPathOf(written: string): string | undefined {
  try {
    if (!statIfPresent(written)) return undefined;
    return decodePath(realpathSync.native(encodePath(written), "buffer"));
  } catch (error) {
    if (isAbsence(error) || codeOf(error) === "ELOOP") return undefined;
    // The closed folder on the way is hidden in its place.
    if (isDenial(error)) return realLocation(written);
    throw error;
  }
}

/** A folder that only has a credential file's name, such as a Python environment in `.env`, holds ordinary files. */
function isHidden(view: View, path: string): boolean {
  if (!view.isCredential(path)) return false;
  if (view.layout.isProtected?.(path) || view.isCredential(childOf(path, "any"))) return true;
  return !statOf(path)?.isDirectory();
}

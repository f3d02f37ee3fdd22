import { createRequire } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { isInside, realLocation, statOf } from "@crystal-tools/files";
import { absolute, configFile, type Places } from "@crystal-tools/store";

/** The file that a plugin's name means. Nothing for a package. */
export function pluginFile(name: string, { home }: Places): string | undefined {
  const file = absolute(name, home);
  return /^[.~]/.test(name) || path.isAbsolute(name) || statOf(file)?.isFile() ? file : undefined;
}

/** Where a plugin's code is, or would be, as far as that is known without loading it. */
export function pluginPlaces(name: string, places: Places): string[] {
  const file = pluginFile(name, places);
  if (file) return [folderToGuard(file, places)];
  return (createRequire(configFile(places.home)).resolve.paths(name) ?? []).map((folder) => path.join(folder, name));
}

/** A plugin may import its neighbours later, so its whole folder counts, unless that holds what tools may write. */
function folderToGuard(file: string, { workspace, globalData }: Places): string {
  const folder = realLocation(path.dirname(file));
  return [workspace, homedir(), globalData].some((other) => isInside(folder, realLocation(other)))
    ? file
    : path.dirname(file);
}

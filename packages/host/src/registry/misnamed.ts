import { readdirSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { nearest } from "@crystal-tools/manifest";
import { type Places, statOf, treePath, treesOf } from "@crystal-tools/store";

/** Discovery passes over a folder with no `tools.json` in silence. Validation looks for one under another name. */
export function misnamedManifests(places: Places): Note[] {
  const trees = treesOf(places).map((source) => treePath(places, source));
  return trees.flatMap((tree) => namesIn(tree).flatMap((name) => misnamedManifest(path.join(tree, name)) ?? []));
}

export function misnamedManifest(directory: string): Note | undefined {
  if (statOf(path.join(directory, "tools.json"))) return undefined;
  const names = namesIn(directory).filter((name) => name !== "tools.json");
  const found = nearest("tools.json", names, 1) ?? names.find((name) => /^\s*tools\.json\.(txt|json)$/i.test(name));
  if (found === undefined) return undefined;
  const message = `This folder is not a set until "${found}" is renamed to "tools.json".`;
  const place = { set: path.basename(directory), file: path.join(directory, found) };
  return { level: "warning", code: "misnamed-manifest", message, ...place };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return []; // Discovery reports a folder that cannot be read.
  }
}

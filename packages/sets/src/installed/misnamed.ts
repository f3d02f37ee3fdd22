import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { realLocation, statOf } from "@crystal-tools/files";
import { nearest } from "@crystal-tools/manifest";
import { type Places, treePath, treesOf } from "@crystal-tools/store";
import { listFolder } from "../sets/candidates.ts";

/** Files that look like manifests, and that discovery passes over in silence. */
export function overlookedManifests(places: Places, toolsToml: string): Note[] {
  const trees = treesOf(places).map((source) => treePath(places, source));
  const misnamed = trees.flatMap((tree) =>
    listFolder(tree).names.flatMap((name) => misnamedManifest(path.join(tree, name))),
  );
  return [...misnamed, ...trees.flatMap(misnamedRules), ...unreadToolsToml(places, toolsToml)];
}

/** With a slip in its name or its place, a policy is no policy. */
function misnamedRules(tree: string): Note[] {
  const expected = path.join(path.dirname(tree), "rules.json");
  const isLikeRules = (name: string): boolean => /^\.?rules?\.(json[c5]?|ya?ml|toml)(\.txt|\.json)?$/i.test(name);
  const message = `This file is never read. Rules go in ${expected}.`;
  return [path.dirname(tree), tree]
    .flatMap((folder) => listFolder(folder).names.flatMap((name) => (isLikeRules(name) ? path.join(folder, name) : [])))
    .filter((file) => statOf(file)?.ino !== statOf(expected)?.ino)
    .map((file) => ({ level: "warning", code: "misnamed-rules", message, file, line: 1 }));
}

export function misnamedManifest(directory: string): Note[] {
  if (statOf(path.join(directory, "tools.json"))) return [];
  const names = listFolder(directory).names.filter((name) => name !== "tools.json");
  const found = nearest("tools.json", names, 1) ?? names.find((name) => /^\s*tools\.json\.(txt|json)$/i.test(name));
  if (found === undefined) return [];
  const message = `This folder is not a set until "${found}" is renamed to "tools.json".`;
  const place = { set: path.basename(directory), file: path.join(directory, found) };
  return [{ level: "warning", code: "misnamed-manifest", message, ...place }];
}

function unreadToolsToml({ workspace }: Places, inUse: string): Note[] {
  const file = path.join(workspace, ".crystal", "tools.toml");
  if (!statOf(file) || realLocation(file) === realLocation(inUse)) return [];
  const message = `A workspace's tools.toml is never read. Move its tools to ${inUse}, or to sets in .crystal/tools.`;
  return [{ level: "warning", code: "unread-manifest", message, file, line: 1 }];
}

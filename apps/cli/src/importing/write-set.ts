import { lstatSync } from "node:fs";
import path from "node:path";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { HostError, type Registry, type SetTree } from "@crystal-tools/host";
import { schemaLink } from "@crystal-tools/installer/internal/schemas";
import { visible } from "@crystal-tools/manifest";
import type { Output } from "../output/output.ts";
import { shortPath } from "../output/short-path.ts";
import { formatNextSteps, type Step } from "../scaffold/next-command.ts";
import { writeNewFolder } from "../scaffold/write-folder.ts";

export interface WrittenSet {
  readonly directory: string;
  readonly source: SetTree;
  readonly path: string;
}

/** Where a new set goes. Throws a `HostError` if something is there already. */
export function freeFolder(registry: Registry, tree: SetTree, directory: string): string {
  const folder = path.join(registry.treePath(tree), directory);
  if (!lstatSync(folder, { throwIfNoEntry: false })) return folder;
  const message = `The set ${directory} is skipped, because ${shortPath(folder)} exists. To import it again, remove that.`;
  throw new HostError("not-changed", message);
}

/** Makes a set of one `tools.json`, and never overwrites. Its `$schema` leads to what `writeSchemas` writes. */
export function writeSet(registry: Registry, tree: SetTree, directory: string, manifest: JsonObject): WrittenSet {
  const folder = freeFolder(registry, tree, directory);
  const text = JSON.stringify({ $schema: schemaLink("tools"), ...manifest }, null, 2);
  writeNewFolder(folder, { "tools.json": `${text}\n` });
  // There is no project tree when the workspace's .crystal is the home.
  const source = registry.treePath(tree) === registry.treePath("home") ? "home" : tree;
  return { directory, source, path: folder };
}

/** What was written and what to do next. */
export function describeImport(out: Output, sets: readonly WrittenSet[], steps: readonly Step[]): string {
  if (sets.length === 0) return "";
  return [
    ...sets.map((set) => `Made the set ${out.stdout.paint("cyan", set.directory)} in ${visible(shortPath(set.path))}`),
    "",
    formatNextSteps(out, steps),
  ].join("\n");
}

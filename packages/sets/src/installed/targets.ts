import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { readBounded, realLocation, statOf } from "@crystal-tools/files";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { absolute, HostError, treePath, treesOf } from "@crystal-tools/store";
import { type DiscoveredSet, withState } from "../sets/discover.ts";
import type { Installation } from "../sets/installation.ts";
import { planCandidate } from "../sets/plan-candidate.ts";
import { loadToolsToml, type ToolsToml } from "../tools-toml/load.ts";
import { toolsTomlLocation } from "../tools-toml/location.ts";
import { findInstalled } from "./find.ts";
import { misnamedManifest, overlookedManifests } from "./misnamed.ts";

/** Sets to validate, in catalog order, and what was noticed while finding them. */
export interface Targets {
  readonly sets: readonly DiscoveredSet[];
  readonly toolsToml?: ToolsToml;
  readonly notes: readonly Note[];
}

/** @internal */
export async function everythingInstalled(installation: Installation): Promise<Targets> {
  const { sets, toolsToml, notes } = await findInstalled(installation);
  return {
    sets,
    toolsToml,
    notes: [...notes, ...overlookedManifests(installation.places, toolsTomlLocation(installation).file)],
  };
}

/** A set's directory, a `tools.json`, a `tools.toml` or a `rules.json`. @internal */
export async function targetsAt(written: string, installation: Installation): Promise<Targets> {
  const target = absolute(written);
  const stats = statOf(target);
  if (!stats) throw new HostError("not-found", `There is no file or folder ${target}.`);
  if (!stats.isDirectory() && /\.toml$/i.test(target)) return toolsTomlAt(target, installation);
  if (!stats.isDirectory() && path.basename(target) === "rules.json") return { sets: [], notes: await rulesAt(target) };

  const { places } = installation;
  const folder = stats.isDirectory() ? target : path.dirname(target);
  const isManifest = !stats.isDirectory() && path.basename(target) !== "tools.test.json";
  const name = path.basename(folder);
  // An installed set is checked as what it is. Any other folder is a stranger's, like a project set.
  const tree = treesOf(places).find(
    (source) => realLocation(path.join(treePath(places, source), name)) === realLocation(folder),
  );
  const directory = tree ? path.join(treePath(places, tree), name) : folder;
  const file = path.join(directory, isManifest ? path.basename(target) : "tools.json");
  const planned = await planCandidate({ name, source: tree ?? "project", directory, file }, installation);
  return { sets: [await withState(planned, installation)], notes: misnamedManifest(directory) };
}

async function toolsTomlAt(file: string, installation: Installation): Promise<Targets> {
  const { sets, notes } = await loadToolsToml(file, installation);
  return { sets: await Array.fromAsync(sets, (set) => withState(set, installation)), notes };
}

/** The file on its own. Whether its rules fit the tools depends on the workspace that it is used in. */
async function rulesAt(file: string): Promise<readonly Note[]> {
  const read = readBounded(file, MAX_JSON_BYTES);
  if (read.kind === "refused") return [{ level: "error", code: "unreadable", message: read.reason, file }];
  const { parseRules } = await import("@crystal-tools/manifest/rules");
  return read.kind === "content" ? parseRules(read.content, file).notes : [];
}

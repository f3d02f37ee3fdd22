import type { Note } from "@crystal-tools/contract/runner";
import { configFile, grantsFile, treePath, treesOf, trustFile } from "@crystal-tools/store";
import { tokensFile } from "@crystal-tools/store/internal";
import { type DiscoveredSet, type DiscoveryOptions, discover, inCatalogOrder, withState } from "../sets/discover.ts";
import type { Installation } from "../sets/installation.ts";
import { loadToolsToml, type ToolsToml } from "../tools-toml/load.ts";
import { offersToolsToml, toolsTomlLocation } from "../tools-toml/location.ts";

/** All the sets of an installation, those of `tools.toml` among them. @internal */
export interface InstalledSets {
  /** In catalog order. */
  readonly sets: readonly DiscoveredSet[];
  readonly toolsToml: ToolsToml | undefined;
  /** What defines tools. The fence guards wherever these lead, since a dotfile manager links them elsewhere. */
  readonly toolPaths: readonly string[];
  /** Those that belong to no set. */
  readonly notes: readonly Note[];
}

export interface FindOptions extends DiscoveryOptions {
  /** The last one read. It stands in for a file that cannot be read now, and with `reuse` for one that is unchanged. */
  readonly toolsToml?: ToolsToml;
}

/** @internal */
export async function findInstalled(installation: Installation, options: FindOptions = {}): Promise<InstalledSets> {
  const { places, configNotes } = installation;
  const found = await discover(installation, options);
  const { file, considered } = toolsTomlLocation(installation);
  for (const path of considered) options.watch?.add(path);
  const toolsToml = offersToolsToml(installation)
    ? await loadToolsToml(file, installation, { last: options.toolsToml, reuse: options.reuse !== undefined })
    : undefined;
  const tomlSets = await Array.fromAsync(toolsToml?.sets ?? [], (set) => withState(set, installation));

  return {
    sets: inCatalogOrder([...found.sets, ...tomlSets]),
    toolsToml,
    toolPaths: [
      ...treesOf(places).map((tree) => treePath(places, tree)),
      ...found.sets.flatMap(({ planned }) => [planned.directory, planned.file]),
      ...considered,
      ...[configFile, grantsFile, trustFile].map((fileIn) => fileIn(places.home)),
      tokensFile(places.home, "tokens"),
      tokensFile(places.home, "approvers"),
    ],
    notes: [...configNotes, ...found.notes, ...(toolsToml?.notes ?? [])],
  };
}

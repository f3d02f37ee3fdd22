import type { Catalog, Note } from "@crystal-tools/contract/runner";
import type { Config } from "@crystal-tools/manifest";
import { createFence, type Fence } from "@crystal-tools/policy";
import {
  configFile,
  grantsFile,
  type Places,
  readConfig,
  Stamps,
  Trust,
  treePath,
  treesOf,
  trustFile,
} from "@crystal-tools/store";
import type { CatalogEntry } from "../api/catalog.ts";
import type { HostOptions } from "../api/host.ts";
import { type Candidate, findCandidates } from "../discovery/candidates.ts";
import { runnersOf } from "../discovery/runners.ts";
import { type DynamicTools, dynamicFiles, loadDynamicTools, missingDynamicFile } from "../dynamic/load.ts";
import { compose } from "./compose.ts";
import type { LoadedSet } from "./loaded-set.ts";
import type { LoadedTool } from "./loaded-tool.ts";
import { openAll } from "./open-all.ts";
import { type Selection, selectSets } from "./select-sets.ts";

/** All that one load found. A call keeps the snapshot it started with. */
export interface Snapshot {
  readonly places: Places;
  readonly config: Config;
  readonly fence: Fence;
  readonly tools: ReadonlyMap<string, LoadedTool>;
  readonly entries: Readonly<Record<Catalog | "all", readonly CatalogEntry[]>>;
  readonly notes: readonly Note[];
  /** Everything that must be retired with this snapshot, unless the next one takes it over. */
  readonly sets: readonly LoadedSet[];
  readonly selection: Selection;
  readonly dynamic: DynamicTools | undefined;
  readonly stamps: Stamps;
}

/** `changed` takes over from `previous` each set whose files are as they were. `all` starts every set afresh. */
export async function loadSnapshot(
  places: Places,
  options: HostOptions,
  previous?: { readonly snapshot: Snapshot; readonly reopen: "all" | "changed" },
): Promise<Snapshot> {
  const stamps = new Stamps();
  stamps.add(configFile(places.home));
  const { config, notes: configNotes } = readConfig(places.home);
  const notes = [...configNotes];
  const planning = { home: places.home, runners: options.runners };
  const reusable = previous?.reopen === "changed" ? previous.snapshot : undefined;

  const candidates = config.externalTools ? findCandidates(places, notes, stamps) : [];
  const selection = await selectSets(candidates, {
    planning,
    trust: new Trust(places),
    needsTrust: options.projectSets === "trusted" ? "every" : "asking",
    reusable: reusable?.selection.sets ?? [],
  });

  const toml = dynamicFiles(places.home, config);
  const hasDynamic = config.externalTools && runnersOf(options.runners, "tools.toml").length > 0;
  for (const file of toml.considered) stamps.add(file);
  const dynamic = hasDynamic
    ? await loadDynamicTools(toml.file, planning, previous && { ...previous, dynamic: previous.snapshot.dynamic })
    : undefined;

  const fence = fenceFor(places, candidates, toml.considered);
  const inTree = (tree: string): LoadedSet[] => selection.admitted.filter(({ planned }) => planned.source === tree);
  const admitted = [...inTree("home"), ...(dynamic?.sets ?? []), ...inTree("project")];
  const enabled = admitted.filter(({ planned }) => planned.settings?.enabled);
  await openAll(enabled, { fence, onLog: options.onLog });

  const contributed = options.tools?.filter(({ definition }) => hasDynamic || definition.name !== "tool_manage");
  const omissions: Note[] = [];
  const tools = compose({ ...options, contributed, sets: enabled, config }, omissions);
  return {
    places,
    config,
    fence,
    tools,
    entries: entriesByCatalog(tools),
    notes: [
      notes,
      selection.notes,
      dynamic ? missingDynamicFile(places.home, config) : [],
      dynamic?.notes ?? [],
      admitted.flatMap(({ planned }) => planned.notes),
      omissions,
    ].flat(),
    sets: [...selection.sets, ...(dynamic?.sets ?? [])],
    selection,
    dynamic,
    stamps,
  };
}

/** Besides the home and `.crystal`, the fence guards wherever these lead: a dotfile manager links them elsewhere. */
function fenceFor(places: Places, candidates: readonly Candidate[], tomlFiles: readonly string[]): Fence {
  const toolPaths = [
    ...treesOf(places).map((tree) => treePath(places, tree)),
    ...candidates.flatMap(({ directory, file }) => [directory, file]),
    ...tomlFiles,
    ...[configFile, grantsFile, trustFile].map((fileIn) => fileIn(places.home)),
  ];
  return createFence({ ...places, toolPaths });
}

function entriesByCatalog(tools: Snapshot["tools"]): Snapshot["entries"] {
  const all = Array.from(tools.values(), ({ entry }) => entry);
  const inCatalog = (catalog: Catalog): CatalogEntry[] => all.filter(({ catalogs }) => catalogs.includes(catalog));
  return { all, plan: inCatalog("plan"), work: inCatalog("work") };
}

/** Whether loading again would give something else. */
export async function isStale({ stamps, sets, selection }: Snapshot): Promise<boolean> {
  if (stamps.changed() || sets.some((set) => set.inputsChanged())) return true;
  for (const [set, state] of selection.trustStates) {
    if ((await selection.trust.stateOf(set.planned)) !== state) return true;
  }
  return false;
}

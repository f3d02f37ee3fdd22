import type { Note } from "@crystal-tools/contract/runner";
import {
  type DiscoveredSet,
  lacksTrust,
  openInstallation,
  type PlannedSet,
  type Surroundings,
  type Survey,
  surroundingsOf,
  survey,
  trustNotes,
} from "@crystal-tools/discovery";
import { configFile, FileWatch, type Places } from "@crystal-tools/store";
import type { RulesOptions } from "@crystal-tools/store/rules";
import type { ContributedTool } from "../api/catalog.ts";
import type { HostOptions } from "../api/host.ts";
import { compose } from "./compose.ts";
import { LoadedSet } from "./loaded-set.ts";
import type { LoadedTool } from "./loaded-tool.ts";
import { openAll, openUntilFound } from "./open-sets.ts";

/** What a call needs of one load. A call keeps the one that it started with. */
export interface Toolbox extends Surroundings {
  /** By name, in catalog order. */
  readonly tools: ReadonlyMap<string, LoadedTool>;
  readonly loadedOnTrust: ReadonlySet<PlannedSet>;
}

/** All that one load found. */
export interface Snapshot extends Toolbox {
  readonly discovered: readonly DiscoveredSet[];
  readonly notes: readonly Note[];
  /** Everything that must be retired with this snapshot, unless the next one takes it over. */
  readonly sets: readonly LoadedSet[];
  readonly toolsToml: Survey["toolsToml"];
  readonly watch: FileWatch;
}

export interface LoadOptions extends Omit<HostOptions, "tools">, RulesOptions {
  readonly tools: readonly ContributedTool[];
}

/** `changed` takes over from `previous` each set whose files are as they were. `all` starts every set afresh. */
export async function loadSnapshot(
  places: Places,
  options: LoadOptions,
  previous?: Snapshot,
  reopen: "all" | "changed" = "all",
): Promise<Snapshot> {
  const watch = new FileWatch();
  watch.add(configFile(places.home));
  const installation = openInstallation(options, places);
  const open = new Map(previous?.sets.map((set) => [set.planned, set]));
  const reusable = new Map(previous?.sets.map((set) => [set.planned.file, set]));
  const reuse = ({ file }: { file: string }): PlannedSet | undefined =>
    reusable.get(file)?.isCurrent() ? reusable.get(file)?.planned : undefined;
  // Tools that stand in for an unreadable tools.toml were planned under the old setting.
  const isAsConfined = previous?.installation.sandboxRequired === installation.sandboxRequired;
  const found = installation.config.externalTools
    ? await survey(installation, {
        projectSets: options.projectSets,
        watch,
        toolsToml: isAsConfined ? previous.toolsToml : undefined,
        reuse: reopen === "changed" ? reuse : undefined,
      })
    : { sets: [], toolsToml: undefined, toolPaths: [configFile(places.home)], notes: installation.configNotes };

  const surroundings = await surroundingsOf(installation, found, options);
  for (const file of surroundings.rules.files) watch.add(file);
  // A set that is taken over would keep the confinement and the secrets that it was opened with.
  if (previous && reopen === "changed" && termsOf(previous) !== termsOf(surroundings)) {
    return loadSnapshot(places, options, previous, "all");
  }
  const active = found.sets.filter(({ state }) => state === "active");
  const sets = active.map(({ planned }) => open.get(planned) ?? new LoadedSet(planned, surroundings));
  for (const set of sets) set.surroundings = surroundings;

  const contributed = options.tools.filter(({ definition }) => found.toolsToml || definition.name !== "tool_manage");
  const parts = { ...options, contributed, sets, config: installation.config };
  const only =
    options.openFor === undefined || previous ? undefined : await openUntilFound(options.openFor, parts, options);
  if (!only) await openAll(sets, options);
  const { tools, notes: omissions } = compose(parts);
  const notes = only
    ? [...installation.configNotes, ...only.planned.notes, ...omissions.filter(({ tool }) => tool === options.openFor)]
    : [...found.notes, ...found.sets.flatMap(notesOf), ...omissions];
  return {
    ...surroundings,
    tools,
    loadedOnTrust: new Set(active.flatMap(({ planned, trust }) => (trust ? planned : []))),
    discovered: found.sets,
    notes: [...notes, ...surroundings.rules.notes].map(surroundings.secrets.redactNote),
    sets,
    toolsToml: found.toolsToml,
    watch,
  };
}

/** Whether loading again would give something else. */
export async function isStale({ watch, sets, discovered, installation }: Snapshot): Promise<boolean> {
  if (watch.changed() || sets.some((set) => set.inputsChanged())) return true;
  for (const { planned, trust } of discovered) {
    if (trust && (await installation.trust.stateOf(planned)) !== trust) return true;
  }
  return false;
}

function termsOf({ installation, secrets }: Surroundings): string {
  return JSON.stringify([installation.config.crystalTools.sandbox, secrets.names]);
}

function notesOf(set: DiscoveredSet): Note[] {
  if (set.hidden || (lacksTrust(set) && set.planned.settings?.enabled === false)) return [];
  return [...trustNotes(set), ...set.planned.notes];
}

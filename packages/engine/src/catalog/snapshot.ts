import { readdirSync } from "node:fs";
import type { Note } from "@crystal-tools/contract/runner";
import { readBounded, statOf } from "@crystal-tools/files";
import { MAX_JSON_BYTES, MAX_TOML_BYTES } from "@crystal-tools/manifest";
import type { ApprovalSettings } from "@crystal-tools/manifest/internal";
import {
  type DiscoveredSet,
  findInstalled,
  type Installation,
  lacksTrust,
  openInstallation,
  type PlannedSet,
  type ToolsToml,
  trustNotes,
} from "@crystal-tools/sets/internal";
import { configFile, FileWatch, type Places } from "@crystal-tools/store";
import { Rules, type RulesOptions } from "@crystal-tools/store/rules";
import type { CatalogEntry, ContributedTool } from "../api/catalog.ts";
import type { HostOptions } from "../api/options.ts";
import { createGuards, type Guards } from "../guards/guards.ts";
import { compose } from "./compose.ts";
import { LoadedSet } from "./loaded-set.ts";
import type { LoadedTool } from "./loaded-tool.ts";
import { openAll, openUntilFound } from "./open-sets.ts";

/** All that one load found. A call keeps the one that it started with. */
export interface Snapshot extends Guards {
  /** By name, in catalog order. */
  readonly tools: ReadonlyMap<string, LoadedTool>;
  readonly loadedOnTrust: ReadonlySet<PlannedSet>;
  /** Loaded without trust, so that no `unless` offers their tools. Looked up only where the rules have one. */
  readonly untrusted?: ReadonlySet<PlannedSet>;
  readonly discovered: readonly DiscoveredSet[];
  readonly notes: readonly Note[];
  /** Everything that must be retired with this snapshot, unless the next one takes it over. */
  readonly sets: readonly LoadedSet[];
  readonly toolsToml: ToolsToml | undefined;
  readonly watch: FileWatch;
  /** The embedder's, over those of `config.json`. */
  readonly approvals: ApprovalSettings;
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
  // First, since they may require the sandbox.
  const rules = new Rules(places, options, previous?.rules);
  for (const file of rules.files) watch.add(file);
  await rules.refresh();
  const installation = openInstallation(options, places, rules.requiresSandbox);
  const open = new Map(previous?.sets.map((set) => [set.planned, set]));
  const reusable = new Map(previous?.sets.map((set) => [set.planned.file, set]));
  const reuse = ({ file }: { file: string }): PlannedSet | undefined =>
    reusable.get(file)?.isCurrent() ? reusable.get(file)?.planned : undefined;
  // Tools that stand in for an unreadable tools.toml were planned under the old setting.
  const isAsConfined = previous?.installation.sandboxRequired === installation.sandboxRequired;
  const found = installation.config.externalTools
    ? await findInstalled(installation, {
        projectSets: options.projectSets,
        watch,
        toolsToml: isAsConfined ? previous.toolsToml : undefined,
        reuse: reopen === "changed" ? reuse : undefined,
      })
    : { sets: [], toolsToml: undefined, toolPaths: [configFile(places.home)], notes: installation.configNotes };

  const given = Object.entries(options.approvals ?? {}).filter(([, value]) => value !== undefined);
  const approvals: ApprovalSettings = { ...installation.config.crystalTools.approvals, ...Object.fromEntries(given) };
  const guards = await createGuards(installation, found, {
    ...options,
    earlier: previous?.claims,
    values: previous?.secrets.values,
    readRules: rules,
  });
  // A set that is taken over would keep the confinement and the secrets that it was opened with.
  if (previous && reopen === "changed" && openingSettings(previous) !== openingSettings(guards)) {
    return loadSnapshot(places, options, previous, "all");
  }
  const active = found.sets.filter(({ state }) => state === "active");
  const sets = active.map(({ planned }) => open.get(planned) ?? new LoadedSet(planned, guards));
  for (const set of sets) set.guards = guards;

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
    ...guards,
    approvals,
    tools,
    loadedOnTrust: new Set(active.flatMap(({ planned, trust }) => (trust ? planned : []))),
    untrusted: rules.hasExceptions ? await untrustedAmong(active, installation) : undefined,
    discovered: found.sets,
    notes: [...notes, ...guards.rules.notes].map(guards.secrets.redactNote),
    sets,
    toolsToml: found.toolsToml,
    watch,
  };
}

/** The tools that a caller has, less those of which the rules deny it every call. */
export function offeredTools(
  { tools, rules, untrusted }: Snapshot,
  caller: { readonly name: string; readonly has: (entry: CatalogEntry) => boolean },
): CatalogEntry[] {
  return [...tools.values()].flatMap(({ entry, subject, set }) =>
    caller.has(entry) && !rules.hides(subject, caller.name, !(set && untrusted?.has(set.planned))) ? entry : [],
  );
}

/** Whether the rules, at their last `refresh`, want the sets confined otherwise than they were planned. */
export function hasOtherConfinement({ rules, installation }: Snapshot): boolean {
  return rules.requiresSandbox !== (installation.sandboxedByRules ?? false);
}

async function untrustedAmong(sets: readonly DiscoveredSet[], { trust }: Installation): Promise<Set<PlannedSet>> {
  const untrusted = new Set<PlannedSet>();
  for (const { planned, trust: known } of sets) {
    if (planned.origin.takesTrust && (known ?? (await trust.stateOf(planned))) !== "trusted") untrusted.add(planned);
  }
  return untrusted;
}

/** Whether loading again would give something else. */
export async function isStale(snapshot: Snapshot): Promise<boolean> {
  const { watch, sets, discovered, notes, installation, untrusted = [] } = snapshot;
  if (watch.changed() || sets.some((set) => set.inputsChanged())) return true;
  // A read can fail for a passing reason, which no stamp shows.
  if (notes.some(({ code, file }) => code === "unreadable" && file && isReadable(file))) return true;
  for (const { planned, trust } of discovered) {
    if (trust && (await installation.trust.stateOf(planned)) !== trust) return true;
  }
  for (const planned of untrusted) if ((await installation.trust.stateOf(planned)) === "trusted") return true;
  return false;
}

function isReadable(file: string): boolean {
  if (!statOf(file)?.isDirectory()) {
    return readBounded(file, file.endsWith(".json") ? MAX_JSON_BYTES : MAX_TOML_BYTES).kind === "content";
  }
  try {
    return readdirSync(file).length > 0;
  } catch {
    return false;
  }
}

/** What a set is opened with besides its own files, as text to compare. */
function openingSettings({ installation, secrets }: Guards): string {
  return JSON.stringify([installation.config.crystalTools.sandbox, installation.sandboxRequired, secrets.names]);
}

function notesOf(set: DiscoveredSet): Note[] {
  if (set.hidden || (lacksTrust(set) && set.planned.settings?.enabled === false)) return [];
  return [...trustNotes(set), ...set.planned.notes];
}

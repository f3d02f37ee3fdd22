import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { type FileWatch } from "@crystal-tools/files";
import { didYouMean } from "@crystal-tools/manifest";
import { HostError, type SetTree } from "@crystal-tools/store";
import { unconfinedFile } from "@crystal-tools/store/internal/unconfined";
import { type Candidate, findCandidates, overlayKey } from "./candidates.ts";
import type { Installation } from "./installation.ts";
import { isSameOrigin, ORIGIN_FILE, originOf } from "./origin.ts";
import { planCandidate } from "./plan-candidate.ts";
import type { PlannedSet } from "./planned-set.ts";
import { needsTrust, type ProjectSets, type TrustState, untrustedNote } from "./trust.ts";

/** Whether a set joins the catalog, or else the first reason why not. */
export type SetState = "broken" | "disabled" | "hidden" | "off" | "untrusted" | "active";

export interface DiscoveredSet {
  readonly planned: PlannedSet;
  readonly state: SetState;
  /** A project set has the same directory name. */
  readonly hidden: boolean;
  /** Absent for a set that needs none. */
  readonly trust: TrustState | undefined;
}

export interface DiscoveryOptions {
  readonly projectSets?: ProjectSets;
  /** Only the sets with this directory name. */
  readonly name?: string;
  /** An earlier plan that still holds, in place of a new one. */
  readonly reuse?: (candidate: Candidate) => PlannedSet | undefined;
  readonly watch?: Pick<FileWatch, "add">;
}

/** The one pipeline behind `list`, `validate`, `test` and a running host. Home sets come first, then project sets. */
export async function discover(
  installation: Installation,
  { projectSets = "all", name, reuse, watch }: DiscoveryOptions = {},
): Promise<{ sets: DiscoveredSet[]; notes: Note[] }> {
  const { candidates, notes } = findCandidates(installation.places, watch);
  const wanted = candidates.filter(
    (candidate) => name === undefined || overlayKey(candidate.name) === overlayKey(name),
  );
  watch?.add(unconfinedFile(installation.home));
  const judged = await Array.fromAsync(wanted, async (candidate) => {
    const earlier = reuse?.(candidate);
    const holds = earlier && isSameOrigin(earlier.origin, originOf(candidate, installation.home));
    const planned = holds ? earlier : await planCandidate(candidate, installation);
    if (planned.origin.isAdded) watch?.add(path.join(planned.directory, ORIGIN_FILE));
    return withState(planned, installation, projectSets);
  });

  // A client remembers its approvals by tool name, so a cloned repository must not displace a home set in a server.
  const hides = (set: DiscoveredSet): boolean =>
    set.planned.source === "project" && (projectSets === "all" || !lacksTrust(set));
  const hiddenKeys = new Set(judged.filter(hides).map(({ planned }) => overlayKey(planned.name)));
  const sets = judged.map((set) => {
    const hidden = set.planned.source === "home" && hiddenKeys.has(overlayKey(set.planned.name));
    return hidden ? { ...set, hidden, state: stateOf({ ...set, hidden }, installation) } : set;
  });
  return { sets, notes: sets.some(({ trust }) => trust) ? [...notes, ...installation.trust.notes] : notes };
}

/** Without `source`, a project set wins over a home set. @internal */
export async function discoverOne(installation: Installation, name: string, source?: SetTree): Promise<DiscoveredSet> {
  const isInTree = (set: { source: string }): boolean => source === undefined || set.source === source;
  const found = (await discover(installation, { name })).sets.findLast(({ planned }) => isInTree(planned));
  if (found) return found;
  const names = findCandidates(installation.places).candidates.flatMap((other) => (isInTree(other) ? other.name : []));
  const message = `There is no ${source ? `${source} ` : ""}set named "${name}".${didYouMean(name, names)}`;
  throw new HostError("not-found", message);
}

/** The state of a set by itself, before any other could hide it. */
export async function withState(
  planned: PlannedSet,
  installation: Installation,
  projectSets: ProjectSets = "all",
): Promise<DiscoveredSet> {
  const trust = needsTrust(planned, projectSets) ? await installation.trust.stateOf(planned) : undefined;
  const set = { planned, hidden: false, trust };
  return { ...set, state: stateOf(set, installation) };
}

/** @internal */
export function lacksTrust({ trust = "trusted" }: Pick<DiscoveredSet, "trust">): boolean {
  return trust !== "trusted";
}

/** Says that a set is left out for want of trust, if it is. @internal */
export function trustNotes({ planned, trust = "trusted" }: DiscoveredSet): Note[] {
  return trust === "trusted" ? [] : [untrustedNote(planned, trust)];
}

function stateOf(set: Omit<DiscoveredSet, "state">, { config }: Installation): SetState {
  if (!set.planned.plan) return "broken";
  if (!set.planned.settings?.enabled) return "disabled";
  if (set.hidden) return "hidden";
  if (!config.externalTools) return "off";
  return lacksTrust(set) ? "untrusted" : "active";
}

/** Home sets, then the tools of `tools.toml`, then project sets. The earlier of two tools keeps a name. */
export function inCatalogOrder(sets: readonly DiscoveredSet[]): DiscoveredSet[] {
  return ["home", "dynamic", "project"].flatMap((source) => sets.filter(({ planned }) => planned.source === source));
}

import type { Note } from "@crystal-tools/contract/runner";
import { isSetName } from "@crystal-tools/manifest";
import { type Trust, type TrustState, untrustedNote } from "@crystal-tools/store";
import { type Candidate, overlayKey } from "../discovery/candidates.ts";
import { planCandidate } from "../discovery/plan-candidate.ts";
import type { PlanningContext } from "../discovery/planned-set.ts";
import { LoadedSet } from "./loaded-set.ts";

export interface Selection {
  /** Every set that was planned. */
  readonly sets: readonly LoadedSet[];
  /** Those that are neither hidden nor in want of trust. Some may be broken or disabled. */
  readonly admitted: readonly LoadedSet[];
  readonly trust: Trust;
  /** Of each set that needs trust, when it was selected. */
  readonly trustStates: ReadonlyMap<LoadedSet, TrustState>;
  readonly notes: readonly Note[];
}

interface SelectionContext {
  readonly planning: PlanningContext;
  readonly trust: Trust;
  /** Which project sets need it: those asking for more than the default, or every one. */
  readonly needsTrust: "asking" | "every";
  readonly reusable: readonly LoadedSet[];
}

/** Applies trust, and then the overlay of project sets on home sets. */
export async function selectSets(candidates: readonly Candidate[], context: SelectionContext): Promise<Selection> {
  const { trust, needsTrust } = context;
  const reusable = new Map(context.reusable.map((set) => [set.planned.file, set]));
  const sets: LoadedSet[] = [];
  const mustBeTrusted = ({ planned: { source, name, plan } }: LoadedSet): boolean =>
    source === "project" && isSetName(name) && (needsTrust === "every" || Boolean(plan?.needsTrust));
  async function plan(candidate: Candidate): Promise<LoadedSet> {
    const known = reusable.get(candidate.file);
    // A set that has lost its trust is not taken over, so that it is closed and its code stops.
    const isKept = known?.isReusable() && (!mustBeTrusted(known) || (await trust.stateOf(known.planned)) === "trusted");
    const set = known && isKept ? known : new LoadedSet(await planCandidate(candidate, context.planning));
    sets.push(set);
    return set;
  }

  const admitted: LoadedSet[] = [];
  const notes: Note[] = [];
  const trustStates = new Map<LoadedSet, TrustState>();
  const hidden = new Set<string>();
  for (const candidate of candidates.filter(({ source }) => source === "project")) {
    const set = await plan(candidate);
    const { planned } = set;
    if (mustBeTrusted(set)) trustStates.set(set, await trust.stateOf(planned));
    const state = trustStates.get(set) ?? "trusted";
    if (state === "trusted") admitted.push(set);
    else if (planned.settings?.enabled !== false) notes.push(untrustedNote(planned, state), ...planned.notes);
    // A client remembers its approvals by tool name, so a cloned repository must not displace a home set there.
    if (state === "trusted" || needsTrust === "asking") hidden.add(overlayKey(candidate));
  }
  for (const candidate of candidates) {
    if (candidate.source === "home" && !hidden.has(overlayKey(candidate))) admitted.push(await plan(candidate));
  }
  if (trustStates.size > 0) notes.push(...trust.notes);
  return { sets, admitted, trust, trustStates, notes };
}

import type { Note } from "@crystal-tools/contract/runner";
import { type Config, didYouMean, Fields } from "@crystal-tools/manifest";
import { errorsIn, HostError, type Places } from "@crystal-tools/store";
import type { SetInfo, SetTree } from "../api/registry.ts";
import { type Candidate, findCandidates, overlayKey } from "../discovery/candidates.ts";
import { planCandidate } from "../discovery/plan-candidate.ts";
import type { PlannedSet, PlanningContext } from "../discovery/planned-set.ts";

export interface RegistryContext extends PlanningContext {
  readonly places: Places;
  readonly config: Config;
}

/** The candidate sets as they are on disk now. */
export class Survey {
  readonly notes: Note[] = [];
  readonly #context: RegistryContext;
  readonly #candidates: readonly Candidate[];
  readonly #projectKeys: ReadonlySet<string>;

  constructor(context: RegistryContext) {
    this.#context = context;
    this.#candidates = findCandidates(context.places, this.notes);
    this.#projectKeys = new Set(this.#inTree("project").map(overlayKey));
  }

  async planAll(source?: SetTree): Promise<PlannedSet[]> {
    const sets: PlannedSet[] = [];
    for (const candidate of this.#inTree(source)) sets.push(await planCandidate(candidate, this.#context));
    return sets;
  }

  /** Without `source`, a project set wins over a home set. */
  async planOne(name: string, source?: SetTree): Promise<PlannedSet> {
    const candidates = this.#inTree(source);
    const found = candidates.findLast((candidate) => overlayKey(candidate) === overlayKey({ name }));
    if (found) return planCandidate(found, this.#context);
    const names = candidates.map((candidate) => candidate.name);
    throw new HostError(
      "not-found",
      `There is no ${source ? `${source} ` : ""}set named "${name}".${didYouMean(name, names)}`,
    );
  }

  isHidden(set: PlannedSet): boolean {
    return set.source === "home" && this.#projectKeys.has(overlayKey(set));
  }

  describe(set: PlannedSet): SetInfo {
    const { settings, plan, notes } = set;
    const { runner = null, enabled = true } = settings ?? legibleSettings(set);
    const { catalogs = [], approval = "inherit", timeoutSeconds = 120 } = settings ?? {};
    const hidden = this.isHidden(set);
    return {
      directory: set.name,
      source: set.source === "home" ? "home" : "project",
      path: set.directory,
      runner,
      enabled,
      effective: this.#context.config.externalTools && enabled && !hidden && plan !== undefined,
      hidden,
      catalogs,
      approval,
      timeoutSeconds,
      tools: (plan?.tools ?? []).map((tool) => ({
        name: tool.name,
        description: tool.description,
        schema: tool.schema,
        catalogs: tool.catalogs ?? catalogs,
        approval: tool.approval ?? approval,
        pathArguments: tool.pathArguments ?? [],
      })),
      summary: plan?.summary ?? [],
      notes,
      ...(!plan && { error: errorsIn(notes)[0]?.message }),
    };
  }

  #inTree(source: SetTree | undefined): Candidate[] {
    return this.#candidates.filter((candidate) => source === undefined || candidate.source === source);
  }
}

/** What a set with one wrong setting still says plainly. Its faults have been reported already. */
function legibleSettings({ declaration }: PlannedSet): { runner?: string; enabled?: boolean } {
  const fields = declaration && new Fields({ ...declaration, report() {} }, ["runner", "enabled"]);
  return { runner: fields?.string("runner")?.toLowerCase(), enabled: fields?.boolean("enabled") };
}

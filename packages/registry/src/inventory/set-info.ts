import type { AuthorApproval, Catalog, Confinement, Note, PlannedTool } from "@crystal-tools/contract/runner";
import { describePermissions } from "@crystal-tools/manifest";
import { DEFAULT_TIMEOUT_SECONDS } from "@crystal-tools/manifest/internal";
import type { DiscoveredSet, Installation, SetState } from "@crystal-tools/sets/internal";
import { errorsIn, type SetTree } from "@crystal-tools/store";
import { describeSecrets } from "./secrets.ts";

/** A candidate set as its manifest describes it. */
export interface SetInfo {
  readonly directory: string;
  readonly source: SetTree;
  readonly path: string;
  readonly runner: string | null;
  readonly enabled: boolean;
  /** Only an `active` set joins the catalog. */
  readonly state?: SetState;
  /** Discovery is on, and the set is enabled, not hidden and has a valid manifest. It may still lack trust. */
  readonly effective: boolean;
  /** Of a set that takes trust. Without it, `serve` leaves the set out even if it is `active`. */
  readonly trusted?: boolean;
  /** A project set has the same directory name. */
  readonly hidden: boolean;
  readonly catalogs: readonly Catalog[];
  readonly approval: AuthorApproval;
  readonly timeoutSeconds: number | "unlimited";
  readonly confinement?: Confinement;
  /** The names of the variables that it declares as its own. */
  readonly secrets?: readonly string[];
  /** With the set's `catalogs` and `approval` filled in. */
  readonly tools: readonly PlannedTool[];
  /** What it runs and asks for, a line each. */
  readonly summary: readonly string[];
  readonly notes: readonly Note[];
  /** Why its manifest is refused. */
  readonly error?: string;
}

export async function describeWithTrust(set: DiscoveredSet, { trust }: Installation): Promise<SetInfo> {
  if (!set.planned.origin.takesTrust) return describeSet(set);
  return { ...describeSet(set), trusted: (set.trust ?? (await trust.stateOf(set.planned))) === "trusted" };
}

export function describeSet({ planned, state, hidden }: DiscoveredSet): SetInfo {
  const { settings, plan, notes } = planned;
  const { runner = null, enabled = true } = planned.legible;
  const {
    catalogs = [],
    approval = "inherit",
    timeoutSeconds = DEFAULT_TIMEOUT_SECONDS,
    secrets = [],
  } = settings ?? {};
  const confinement = plan?.confinement ?? "none";
  const local = planned.sandbox
    ? "its runner has all of your rights, though what that starts with runProcess is sandboxed"
    : "it runs with all of your rights";
  const unconfined = plan?.remote ? "it sends requests, and runs no program" : local;
  return {
    directory: planned.name,
    source: planned.source === "home" ? "home" : "project",
    path: planned.directory,
    runner,
    enabled,
    state,
    effective: state === "active" || state === "untrusted",
    hidden,
    catalogs,
    approval,
    timeoutSeconds,
    confinement,
    secrets,
    tools: planned.plannedTools.map((tool) => ({
      name: tool.name,
      description: tool.description,
      schema: tool.schema,
      catalogs: tool.catalogs ?? catalogs,
      approval: tool.approval ?? approval,
      pathArguments: tool.pathArguments ?? [],
      readOnly: tool.readOnly ?? settings?.readOnly,
      maxOutput: tool.maxOutput ?? settings?.maxOutput,
      timeoutSeconds: tool.timeoutSeconds,
    })),
    summary: [
      ...(plan && confinement === "none" ? [`is not confined: ${unconfined}`] : []),
      ...(plan?.summary ?? []),
      ...(plan?.permissions || plan?.confinement === "none" ? [] : describePermissions(planned.sandbox?.permissions)),
      ...describeSecrets(settings ? planned.secrets : []),
    ],
    notes,
    ...(!plan && { error: errorsIn(notes)[0]?.message }),
  };
}

import type { Environment } from "@crystal-tools/contract/runner";
import { createFence, type Fence } from "@crystal-tools/policy";
import type { Installation, InstalledSets, PlannedSet } from "@crystal-tools/sets/internal";
import type { Places } from "@crystal-tools/store";
import { Rules, type RulesOptions } from "@crystal-tools/store/rules";
import { Secrets } from "./secrets.ts";

/** Where the sets of one load run. */
export interface Guards {
  readonly installation: Installation;
  /** The installation's, unless a test has a scratch workspace. */
  readonly places: Places;
  readonly fence: Fence;
  readonly secrets: Secrets;
  readonly rules: Rules;
}

/**
 * `named` are sets that the operator has asked to run, whatever their state. `places` are where the tools run, and the
 * rules are the installation's all the same.
 */
export async function createGuards(
  installation: Installation,
  { sets, toolPaths, named = [] }: Pick<InstalledSets, "sets" | "toolPaths"> & { named?: readonly PlannedSet[] },
  options: { readonly env?: Environment } & RulesOptions,
  places: Places = installation.places,
): Promise<Guards> {
  // A set has not given up its secrets because it is broken for now, hidden, or changed since it was trusted.
  const claimants = sets.filter(({ planned, trust }) => planned.legible.enabled !== false && trust !== "untrusted");
  const secrets = new Secrets([...claimants.map(({ planned }) => planned), ...named], options.env);
  const rules = new Rules(installation.places, { ...options, globRoot: places.workspace });
  await rules.refresh();
  const fence = createFence({
    ...places,
    toolPaths: [...toolPaths, ...rules.files],
    currentToolPaths: rules.linkTargets,
    isProtected: rules.isProtected,
    protectedBases: rules.protectedBases,
  });
  return { installation, places, fence, secrets, rules };
}

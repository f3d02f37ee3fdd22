import type { Environment } from "@crystal-tools/contract/runner";
import { createFence, type Fence } from "@crystal-tools/policy";
import type { Installation, InstalledSets, PlannedSet } from "@crystal-tools/sets/internal";
import type { Places } from "@crystal-tools/store";
import { Rules, type RulesOptions } from "@crystal-tools/store/rules";
import { type Claims, claimsOf } from "./claims.ts";
import { Secrets } from "./secrets.ts";

/** Where the sets of one load run. */
export interface Guards {
  readonly installation: Installation;
  /** The installation's, unless a test has a scratch workspace. */
  readonly places: Places;
  readonly fence: Fence;
  readonly secrets: Secrets;
  readonly claims?: Claims;
  readonly rules: Rules;
}

/**
 * `named` are sets that the operator has asked to run, whatever their state. `places` are where the tools run, and the
 * rules are the installation's all the same.
 */
export async function createGuards(
  installation: Installation,
  found: Pick<InstalledSets, "sets" | "toolPaths"> & Partial<InstalledSets> & { named?: readonly PlannedSet[] },
  options: { readonly env?: Environment; readonly earlier?: Claims } & RulesOptions,
  places: Places = installation.places,
): Promise<Guards> {
  const claims = claimsOf(found, options.earlier);
  const secrets = new Secrets(found.named ?? [], options.env, [...claims.values()].flat());
  const rules = new Rules(installation.places, { ...options, globRoot: places.workspace });
  await rules.refresh();
  const fence = createFence({
    ...places,
    toolPaths: [...found.toolPaths, ...rules.files],
    currentToolPaths: rules.linkTargets,
    isProtected: rules.isProtected,
    protectedBases: rules.protectedBases,
  });
  return { installation, places, fence, secrets, claims, rules };
}

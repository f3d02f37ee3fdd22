import type { Environment, Note } from "@crystal-tools/contract/runner";
import { createFence, type Fence } from "@crystal-tools/policy";
import { type Installation, type InstalledSets, lacksTrust, type PlannedSet } from "@crystal-tools/sets/internal";
import type { Places } from "@crystal-tools/store";
import { Rules, type RulesOptions } from "@crystal-tools/store/rules";
import { notifyCommand } from "../questions/notify.ts";
import { SecretValues } from "../secrets/values.ts";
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
  /** Tells the operator of a guard that falls short. */
  readonly onNote?: ((note: Note) => void) | undefined;
}

interface GuardOptions extends RulesOptions, Pick<Guards, "onNote"> {
  readonly env?: Environment;
  readonly earlier?: Claims;
  readonly values?: SecretValues;
  /** The rules, if they had to be read before the sets were. */
  readonly readRules?: Rules;
}

interface NamedSets {
  readonly named?: readonly PlannedSet[];
}

/**
 * `named` are sets that the operator has asked to run, whatever their state. `places` are where the tools run, and
 * the rules are the installation's all the same.
 * @internal
 */
export async function createGuards(
  installation: Installation,
  found: Pick<InstalledSets, "sets" | "toolPaths"> & Partial<InstalledSets> & NamedSets,
  options: GuardOptions,
  places: Places = installation.places,
): Promise<Guards> {
  const claims = claimsOf(found, options.earlier);
  const planned = [...found.sets.map((set) => set.planned), ...(found.named ?? [])];
  const secrets = new Secrets(found.named ?? [], options.env, [...claims.values()].flat(), {
    values: options.values ?? new SecretValues(options.env ?? process.env, installation.home),
    store: { places: installation.places, trusted: await trustedSets(installation, found) },
    signIns: planned.some(({ plan }) => plan?.signIn) ? installation.signIns : undefined,
  });
  const rules = options.readRules ?? new Rules(installation.places, { ...options, globRoot: places.workspace });
  if (!options.readRules) await rules.refresh();
  const fence = createFence({
    ...places,
    toolPaths: [...found.toolPaths, ...rules.files, ...runByAnyHost(installation, secrets.values.env)],
    currentToolPaths: rules.linkTargets,
    isProtected: rules.isProtected,
    protectedBases: rules.protectedBases,
  });
  return { installation, places, fence, secrets, claims, rules, onNote: options.onNote };
}

/** What the home's settings name. Another host would run it, even where this one does not. */
function runByAnyHost({ config, places, pluginFiles = [] }: Installation, env: Environment): string[] {
  const notify = config.crystalTools.approvals?.notify;
  return [...pluginFiles, ...(notify ? notifyCommand(notify, places, env).files : [])];
}

async function trustedSets(
  { trust }: Installation,
  { sets, named = [] }: Pick<InstalledSets, "sets"> & NamedSets,
): Promise<Set<PlannedSet>> {
  const trusted = new Set(sets.flatMap((set) => (lacksTrust(set) ? [] : set.planned)));
  for (const set of named) {
    if (set.secrets.length > 0 && (!set.origin.takesTrust || (await trust.stateOf(set)) === "trusted")) {
      trusted.add(set);
    }
  }
  return trusted;
}

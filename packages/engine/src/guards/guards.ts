import type { Environment, Note } from "@crystal-tools/contract/runner";
import type { ApprovalSettings } from "@crystal-tools/manifest/internal";
import { createFence, type Fence } from "@crystal-tools/policy";
import { type Installation, type InstalledSets, lacksTrust, type PlannedSet } from "@crystal-tools/sets/internal";
import type { Places } from "@crystal-tools/store";
import { Rules, type RulesOptions } from "@crystal-tools/store/rules";
import { type NotifyCommand, notifyCommand } from "../programs/notify.ts";
import { SecretValues } from "../secrets/values.ts";
import { type Claims, claimedBy, claimsOf } from "./claims.ts";
import { Secrets } from "./secrets.ts";

/** What protects the operator from the sets of one load. */
export interface Guards {
  readonly installation: Installation;
  /** The installation's, unless a test has a scratch workspace. */
  readonly places: Places;
  readonly fence: Fence;
  readonly secrets: Secrets;
  readonly claims?: Claims;
  readonly rules: Rules;
  /** The program that hears of each new question. The fence guards its files. */
  readonly notify?: NotifyCommand;
  /** Tells the operator of a guard that falls short. */
  readonly onNote?: ((note: Note) => void) | undefined;
}

interface GuardOptions extends RulesOptions, Pick<Guards, "onNote"> {
  readonly env?: Environment;
  readonly approvals?: ApprovalSettings;
  /** The claims and the values of the same host's last load. */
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
  const { config, pluginFiles = [] } = installation;
  const named = found.named ?? [];
  const planned = [...found.sets.map((set) => set.planned), ...named];
  const claims = await claimsOf(found, installation, options.earlier);
  const values = options.values ?? new SecretValues(options.env ?? process.env, installation.home);
  if (planned.some((set) => set.secrets.some(({ hosts }) => hosts))) await values.loadStandIns();
  const secrets = new Secrets([...named.flatMap(claimedBy), ...[...claims.values()].flat()], values, {
    places: installation.places,
    trusted: await trustedSets(installation, found),
    signIns: planned.some(({ plan }) => plan?.signIn) ? installation.signIns : undefined,
  });

  // The home's program is guarded even where the embedder names its own, because another host would run it.
  const notifiers = [options.approvals?.notify, config.crystalTools.approvals?.notify].flatMap((command) =>
    command ? notifyCommand(command, installation.places, values.env) : [],
  );
  const rules = options.readRules ?? new Rules(installation.places, { ...options, globRoot: places.workspace });
  if (!options.readRules) await rules.refresh();
  const fence = createFence({
    ...places,
    toolPaths: [...found.toolPaths, ...rules.files, ...pluginFiles, ...notifiers.flatMap(({ files }) => files)],
    currentToolPaths: rules.linkTargets,
    isProtected: rules.isProtected,
    protectedBases: rules.protectedBases,
  });
  return { installation, places, fence, secrets, claims, rules, notify: notifiers[0], onNote: options.onNote };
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

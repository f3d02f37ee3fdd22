import { SecretValues } from "@crystal-tools/engine/internal";
import { discover, discoverOne, type PlannedSet } from "@crystal-tools/sets/internal";
import type { SetTree } from "@crystal-tools/store";
import { errorFromNotes } from "@crystal-tools/store/internal";
import type { Job } from "../work/job.ts";

/** The sets that are named or, with no names, all of them. */
export async function chooseSets(job: Job, names: readonly string[], source?: SetTree): Promise<PlannedSet[]> {
  const found = await Array.fromAsync(new Set(names), (name) => discoverOne(job.installation, name, source));
  const sets = names.length > 0 ? found : (await discover(job.installation)).sets;
  return sets.map(({ planned }) => planned).filter((set) => source === undefined || set.source === source);
}

/** Whether the operator installed it, or trusts it as it is now. */
export async function isTrusted({ installation }: Job, set: PlannedSet): Promise<boolean> {
  return !set.origin.takesTrust || (await installation.trust.stateOf(set)) === "trusted";
}

/** The bytes of its `tools.json`. Throws if that is broken. */
export function soundManifest({ name, plan, manifest, notes }: PlannedSet): Buffer {
  if (plan && manifest.content) return manifest.content;
  throw errorFromNotes("not-changed", notes, `The manifest of ${name} is broken.`);
}

export function treeOf({ source }: PlannedSet): SetTree {
  return source === "project" ? "project" : "home";
}

/** The secrets that it needs and that neither the environment nor the store has. */
export function unsetSecrets({ installation, env }: Job, set: PlannedSet): string[] {
  const values = new SecretValues(env, installation.home);
  return set.secrets.flatMap(({ from, optional }) => (optional || values.find(from).source !== "missing" ? [] : from));
}

export function isSignedIn({ installation }: Job, { plan }: PlannedSet): boolean {
  return plan?.signIn !== undefined && installation.signIns?.read(plan.signIn.url)?.tokens !== undefined;
}

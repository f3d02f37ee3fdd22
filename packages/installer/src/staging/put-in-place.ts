import path from "node:path";
import { discoverOne } from "@crystal-tools/sets/internal";
import { type SetTree, treePath, treesOf } from "@crystal-tools/store";
import { UnconfinedSets } from "@crystal-tools/store/internal/unconfined";
import type { Job } from "../work/job.ts";
import type { Transaction } from "../work/transaction.ts";
import type { Stage } from "./stage.ts";

/** There is no project tree when the workspace's `.crystal` is the home. */
export function treeFor({ installation }: Job, wanted: SetTree = "project"): SetTree {
  return treesOf(installation.places).includes(wanted) ? wanted : "home";
}

export function folderOf({ installation }: Job, { name, source }: Pick<Stage, "name" | "source">): string {
  return path.join(treePath(installation.places, source), name);
}

/** Moves a new set into its tree, and trusts it. */
export async function putInPlace(job: Job, transaction: Transaction, stage: Stage): Promise<void> {
  transaction.create(stage.directory, folderOf(job, stage));
  const { planned } = await discoverOne(job.installation, stage.name, stage.source);
  if (!planned.origin.takesTrust) return;
  // This also ends any trust that followed an earlier set of this name.
  await job.installation.trust.add([planned], false);
  transaction.onFailure(() => job.installation.trust.revoke([stage.name]));
}

/** Trusts a set that was trusted just before the operator's own change to it. */
export async function renewTrust({ installation }: Job, name: string, source: SetTree): Promise<void> {
  const { planned } = await discoverOne(installation, name, source);
  const hasLapsed = planned.origin.takesTrust && (await installation.trust.stateOf(planned)) !== "trusted";
  if (hasLapsed) await installation.trust.add([planned], false);
}

/** Lets the set in a folder run unconfined while it has this origin. With none, it may not. */
export async function setUnconfined(
  { installation }: Job,
  transaction: Transaction,
  directory: string,
  origin: string | undefined,
): Promise<void> {
  const unconfined = new UnconfinedSets(installation.home);
  const before = unconfined.originOf(directory);
  await unconfined.set(directory, origin);
  transaction.onFailure(() => unconfined.set(directory, before));
}

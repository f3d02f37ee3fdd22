import path from "node:path";
import { type PlannedSet, planContent } from "@crystal-tools/sets/internal";
import { errorsIn, type SetTree } from "@crystal-tools/store";
import { failure, type Job } from "../work/job.ts";

export interface StagedPlace {
  readonly name: string;
  readonly source: SetTree;
  /** Where it is now. */
  readonly directory: string;
}

/** Plans a staged set as if its manifest held `content`. Throws if that is broken. */
export async function planDraft(
  { installation }: Job,
  place: StagedPlace,
  content: Uint8Array | string,
  isConfined = false,
): Promise<PlannedSet> {
  const candidate = { ...place, file: path.join(place.directory, "tools.json") };
  const context = { ...installation, sandboxRequired: installation.sandboxRequired || isConfined };
  const planned = await planContent(candidate, Buffer.from(content), context);
  if (planned.plan) return planned;
  // The staging folder is about to go, so its path would help nobody.
  const faults = errorsIn(planned.notes).map(({ line = 1, message }) => `  tools.json:${line}: ${message}`);
  throw failure(`The manifest of ${place.name} is wrong:`, ...faults);
}

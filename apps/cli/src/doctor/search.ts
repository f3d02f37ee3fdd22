import type { Plan } from "@crystal-tools/contract/runner";
import { createFence, sandboxFor } from "@crystal-tools/policy";
import type { Installation } from "@crystal-tools/sets/internal";
import { messageOf } from "@crystal-tools/store";
import { type Check, checkOf } from "./check.ts";

/** Looks for credential paths as each sandboxed set's call would. It is listed only if that falls short. */
export async function checkSearch(plans: readonly Plan[], { places, config }: Installation): Promise<Check[]> {
  const fence = createFence(places);
  const faults = new Set<string>();
  for (const { confinement, permissions } of plans) {
    if (confinement !== "sandbox") continue;
    await sandboxFor(
      fence,
      { stage: "running", dataDirectories: () => [], approvedPaths: [], outsideWorkspace: false, permissions },
      { extraRead: config.crystalTools.sandbox?.read, onNote: ({ message }) => faults.add(message) },
    ).catch((error: unknown) => faults.add(messageOf(error)));
  }
  return faults.size > 0 ? [checkOf("hidden files", [...faults], "", false)] : [];
}

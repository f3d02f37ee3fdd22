import { didYouMean } from "@crystal-tools/manifest";
import { offeredTools } from "../catalog/snapshot.ts";
import { lapseOfTrust } from "./disk-view.ts";
import type { CallEnvironment } from "./environment.ts";

/** What a caller is told of a name that is not among its tools. */
export async function whyNotFound(name: string, { snapshot, caller }: CallEnvironment): Promise<string> {
  const shown = String(name).slice(0, 80);
  const lapsed = snapshot.discovered.filter(({ trust, state }) => trust === "changed" && state === "untrusted");
  for (const { planned } of snapshot.tools.has(name) ? [] : lapsed) {
    if (await snapshot.installation.trust.mayHaveTool(planned, shown)) return lapseOfTrust(planned.name);
  }
  const known = offeredTools(snapshot, caller).map((entry) => entry.name);
  return `There is no tool named "${shown}".${didYouMean(shown, known)}`;
}

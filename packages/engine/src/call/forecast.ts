import { classify, type Decision, decide } from "@crystal-tools/policy";
import { DiskView } from "./disk-view.ts";
import type { CallEnvironment } from "./environment.ts";

/** The decisions that a tool's calls can get, depending on their arguments. No path is supposed to raise them. */
export async function forecast(name: string, environment: CallEnvironment): Promise<Decision[]> {
  const { snapshot, caller, mode } = environment;
  const loaded = snapshot.tools.get(name);
  if (!loaded) return [];
  const { entry, tool } = loaded;
  await snapshot.rules.refresh();
  const disk = new DiskView(loaded, environment);
  const rules = await snapshot.rules.possibleDecisions(loaded.subject, caller.name, disk.isTrusted);
  const facts = {
    mode,
    builtin: entry.source === "builtin" ? name : undefined,
    always: entry.approval.effective === "always",
    granted: (await disk.grantState()) === "held",
  };
  const ratesItself = entry.classifier || (entry.source === "builtin" && tool.floor !== undefined);
  const prompts = [entry.approval.effective === "ask", ...(ratesItself ? [true] : [])];
  const decisions = prompts.flatMap((requirePrompt) => {
    const classification = classify([loaded.floor, { requirePrompt }]);
    return rules.map((rule) => decide({ ...facts, classification, rule }).decision);
  });
  return [...new Set(decisions)];
}

import { isSetName, MAX_JSON_BYTES, parseToolsJson, SET_NAME_RULE } from "@crystal-tools/manifest";
import { readBounded } from "@crystal-tools/store";
import type { Candidate } from "./candidates.ts";
import { PlannedSet, type PlanningContext } from "./planned-set.ts";

export async function planCandidate(candidate: Candidate, context: PlanningContext): Promise<PlannedSet> {
  const set = new PlannedSet(candidate);
  if (!isSetName(set.name)) {
    set.report({ level: "error", code: "set-name", message: `Rename the folder "${set.name}". ${SET_NAME_RULE}` });
    return set;
  }

  const read = readBounded(set.file, MAX_JSON_BYTES);
  if (read.kind !== "content") {
    const message =
      read.kind === "refused" ? read.reason : "There is no such file, or it is a link that leads nowhere.";
    set.report({ level: "error", code: "unreadable", message });
    return set;
  }

  const parsed = parseToolsJson(read.content, { file: set.file, set: set.name, report: set.collect });
  set.content = read.content;
  set.declaration = parsed?.declaration;
  set.settings = parsed?.settings;
  await set.planWith(context);
  return set;
}

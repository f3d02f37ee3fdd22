import type { Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { isSetName, MAX_JSON_BYTES, parseToolsJson, SET_NAME_RULE } from "@crystal-tools/manifest";
import type { Candidate } from "./candidates.ts";
import { type Manifest, PlannedSet, type PlanningContext } from "./planned-set.ts";

export function planCandidate(candidate: Candidate, context: PlanningContext): Promise<PlannedSet> {
  return PlannedSet.create(candidate, readManifest(candidate), context);
}

function readManifest({ name: set, file }: Candidate): Manifest {
  const refused = (code: string, message: string): Manifest => ({
    notes: [{ level: "error", code, message, set, file }],
  });
  if (!isSetName(set)) return refused("set-name", `Rename the folder "${set}". ${SET_NAME_RULE}`);

  const read = readBounded(file, MAX_JSON_BYTES);
  if (read.kind === "refused") return refused("unreadable", read.reason);
  if (read.kind === "missing") {
    return refused("unreadable", "There is no such file, or it is a link that leads nowhere.");
  }

  const notes: Note[] = [];
  const advice: Note[] = [];
  const { content } = read;
  const parsed = parseToolsJson(content, {
    file,
    set,
    report: (note, isAdvice) => (isAdvice ? advice : notes).push(note),
  });
  return {
    content,
    fields: parsed?.declaration.fields,
    settings: parsed?.settings,
    locate: parsed?.locate,
    notes,
    advice,
  };
}

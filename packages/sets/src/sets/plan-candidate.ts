import type { Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { isSetName, MAX_JSON_BYTES, parseToolsJson, SET_NAME_RULE } from "@crystal-tools/manifest";
import type { Candidate } from "./candidates.ts";
import { type Manifest, PlannedSet, type PlanningContext } from "./planned-set.ts";

export function planCandidate(candidate: Candidate, context: PlanningContext): Promise<PlannedSet> {
  return PlannedSet.create(candidate, readManifest(candidate), context);
}

/** As if its `tools.json` held `content`. */
export function planContent(candidate: Candidate, content: Buffer, context: PlanningContext): Promise<PlannedSet> {
  return PlannedSet.create(candidate, parseManifest(candidate, content), context);
}

function readManifest(candidate: Candidate): Manifest {
  const { name: set, file } = candidate;
  const refused = (code: string, message: string): Manifest => ({
    notes: [{ level: "error", code, message, set, file }],
  });
  if (!isSetName(set)) return refused("set-name", `Rename the folder "${set}". ${SET_NAME_RULE}`);

  const read = readBounded(file, MAX_JSON_BYTES);
  if (read.kind === "content") return parseManifest(candidate, read.content);
  const missing = "There is no such file, or it is a link that leads nowhere.";
  return refused("unreadable", read.kind === "missing" ? missing : read.reason);
}

function parseManifest({ name: set, file }: Candidate, content: Buffer): Manifest {
  const notes: Note[] = [];
  const advice: Note[] = [];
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

import type { Declaration, JsonObject, Note, Problem } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { Fields } from "../fields.ts";
import { readJsonDocument } from "../json/document.ts";
import { noteFor } from "../report.ts";
import { readGlob } from "./glob.ts";
import { closedObject, FILE_KEYS, refuseUnknownKeys } from "./known-keys.ts";
import { readRequirements } from "./requirements.ts";
import { RULE_KEYS, readRule, readTest, TEST_KEYS } from "./rule.ts";
import type { RulesDeclaration, WrittenRules } from "./types.ts";

export interface ReadRules {
  /** Absent if there is any error, since the rules that remain could allow what the broken one denies. */
  readonly declared?: RulesDeclaration;
  readonly notes: readonly Note[];
}

/** Reads a `rules.json`. `file` is only for the notes. */
export function parseRules(content: Uint8Array | string, file: string): ReadRules {
  const notes: Note[] = [];
  const document = readJsonDocument(content, { file, report: (note) => notes.push(note) }, { exactIntegers: true });
  return document ? read(document.fields, document.locate) : { notes };
}

/** Reads rules that are written in code. @internal */
export function readRules(written: WrittenRules): ReadRules {
  const locate = (problem: Problem): Note => noteFor(problem, {});
  if (isJsonObject(written)) return read(written, locate);
  return { notes: [locate({ level: "error", code: "wrong-type", message: "Write an object: { rules: [...] }." })] };
}

function read(values: JsonObject, locate: (problem: Problem) => Note): ReadRules {
  const notes: Note[] = [];
  const report: Declaration["report"] = (problem) => {
    // That warning calls a key ignored which is an error here.
    if (problem.code !== "unknown-key") notes.push(locate(problem));
  };
  const root = new Fields({ name: "", file: "", fields: values, report }, FILE_KEYS, { keepNulls: true });
  // First, since a later release's file may have keys that this one does not know.
  const required = readRequirements(root);
  refuseUnknownKeys(root, FILE_KEYS);
  const objects = (key: string, known: readonly string[]): Fields[] =>
    (root.array(key) ?? []).flatMap((item, index) => closedObject(root, root.at(key, index), item, known) ?? []);

  const ids = new Set<string>();
  const rules = objects("rules", RULE_KEYS).map((fields) => {
    const rule = readRule(fields, locate);
    if (ids.has(rule.id)) fields.error(fields.at("id"), "duplicate-id", "An earlier rule has this id. Rename one.");
    if (rule.id !== "") ids.add(rule.id);
    return rule;
  });
  const protectedPaths = (root.array("protectedPaths") ?? []).flatMap(
    (glob, index) => readGlob(root, root.at("protectedPaths", index), glob) ?? [],
  );
  const tests = objects("tests", TEST_KEYS).map((fields) => readTest(fields, locate));
  return root.failed ? { notes } : { declared: { rules, protectedPaths, tests, require: required, locate }, notes };
}

import type { Note, Problem } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";
import type { DeclaredRule, RuleTest } from "./types.ts";
import { readWhen } from "./when.ts";

export const RULE_KEYS: readonly string[] = "id decision reason tool set caller readOnly confined when".split(" ");
export const TEST_KEYS: readonly string[] = ["tool", "arguments", "expect"];

type Locate = (problem: Problem) => Note;

export function readRule(fields: Fields, locate: Locate): DeclaredRule {
  fields.require("id", 'Give the rule a short name, such as "no-force".');
  fields.require("decision", 'Write "allow", "ask" or "deny".');
  return {
    id: fields.matching("id", "a name", isName) ?? "",
    decision: fields.choice("decision", ["allow", "ask", "deny"]) ?? "deny",
    reason: fields.string("reason"),
    tool: readNames(fields, "tool"),
    set: readNames(fields, "set"),
    caller: readNames(fields, "caller"),
    readOnly: fields.boolean("readOnly"),
    confined: fields.boolean("confined"),
    when: readWhen(fields),
    locate({ at: [key, ...below], ...problem }) {
      return locate({ ...problem, at: key === undefined ? fields.at() : fields.at(String(key), ...below) });
    },
  };
}

export function readTest(fields: Fields, locate: Locate): RuleTest {
  fields.require("tool", "Name the tool to call.");
  fields.require("expect", 'Write "pass", "ask", "review" or "deny".');
  return {
    tool: fields.matching("tool", "a tool's name", isName) ?? "",
    arguments: fields.object("arguments") ?? {},
    expect: fields.choice("expect", ["pass", "ask", "review", "deny"]) ?? "deny",
    locate: (problem) => locate({ ...problem, at: fields.at() }),
  };
}

function readNames(fields: Fields, key: string): readonly string[] | undefined {
  const written = fields.raw(key);
  if (written === undefined) return undefined;
  const names: readonly unknown[] = Array.isArray(written) && written.length > 0 ? written : [written];
  if (names.every(isName)) return names;
  const wrong = names.find((name) => !isName(name));
  return fields.wrongType(fields.at(key), 'a name, a pattern with "*" or an array of them', wrong);
}

/** A stray space would make a name match nothing. */
function isName(value: unknown): value is string {
  return typeof value === "string" && value !== "" && value === value.trim();
}

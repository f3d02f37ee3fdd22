import type { FieldPath, Note, Problem } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";
import { closedObject } from "./known-keys.ts";
import type { Conditions, DeclaredRule, RuleTest } from "./types.ts";
import { oneOrMany, readPaths, readWhen } from "./when.ts";

const CONDITION_KEYS = ["tool", "set", "caller", "readOnly", "confined", "when", "paths"] as const;
export const RULE_KEYS: readonly string[] = ["id", "decision", "reason", ...CONDITION_KEYS, "unless", "approvers"];
export const TEST_KEYS: readonly string[] = ["tool", "arguments", "caller", "approval", "expect"];

const AN_EXCEPTION = 'such as { "when": { "to": "staging" } }';

type Locate = (problem: Problem) => Note;

export function readRule(fields: Fields, locate: Locate): DeclaredRule {
  fields.require("id", 'Give the rule a short name, such as "no-force".');
  fields.require("decision", 'Write "allow", "ask" or "deny".');
  const id = fields.matching("id", "a name", isName) ?? "";
  const decision = fields.choice("decision", ["allow", "ask", "deny"]);
  if (fields.raw("approvers") !== undefined && decision && decision !== "ask") {
    const message = 'Only an "ask" has approvers. Change the decision, or remove them.';
    fields.error(fields.at("approvers"), "wrong-value", message);
  }
  return {
    id,
    decision: decision ?? "deny",
    reason: fields.string("reason"),
    ...readConditions(fields, locate),
    unless: oneOrMany(fields, "unless", AN_EXCEPTION, (at, value) => {
      const exception = closedObject(fields, at, value, CONDITION_KEYS);
      return exception && readException(exception, locate);
    }),
    approvers: readNames(fields, "approvers"),
  };
}

function readException(fields: Fields, locate: Locate): ReturnType<typeof readConditions> {
  const exception = readConditions(fields, locate);
  // Beside other conditions, an empty `when` would still excuse more calls than its author meant.
  const hasEmptyWhen = fields.raw("when") !== undefined && !exception.when;
  if (!fields.failed && (hasEmptyWhen || CONDITION_KEYS.every((key) => exception[key] === undefined))) {
    const message = `This is empty, so it would cover every call. Write a condition, ${AN_EXCEPTION}.`;
    fields.error(hasEmptyWhen ? fields.at("when") : fields.at(), "wrong-value", message);
  }
  return exception;
}

function readConditions(fields: Fields, locate: Locate): Conditions & Pick<DeclaredRule, "locate"> {
  const placeOf = ([key, ...below]: FieldPath): FieldPath =>
    key === undefined ? fields.at() : fields.at(String(key), ...below);
  return {
    tool: readNames(fields, "tool"),
    set: readNames(fields, "set"),
    caller: readNames(fields, "caller"),
    readOnly: fields.boolean("readOnly"),
    confined: fields.boolean("confined"),
    when: readWhen(fields),
    paths: readPaths(fields),
    locate: (problem) => locate({ ...problem, at: placeOf(problem.at) }),
  };
}

export function readTest(fields: Fields, locate: Locate): RuleTest {
  fields.require("tool", "Name the tool to call.");
  fields.require("expect", 'Write "pass", "ask", "review" or "deny".');
  return {
    tool: fields.matching("tool", "a tool's name", isName) ?? "",
    arguments: fields.object("arguments") ?? {},
    caller: fields.matching("caller", "a caller's name", isName),
    approval: fields.choice("approval", ["plan", "default", "edit", "review", "audit", "full"]),
    expect: fields.choice("expect", ["pass", "ask", "review", "deny"]) ?? "deny",
    locate: (problem) => locate({ ...problem, at: fields.at() }),
  };
}

function readNames(fields: Fields, key: string): readonly string[] | undefined {
  const written = fields.raw(key);
  if (written === undefined) return undefined;
  const names: readonly unknown[] = Array.isArray(written) && written.length > 0 ? written : [written];
  if (!names.every(isName)) {
    const wrong = names.find((name) => !isName(name));
    return fields.wrongType(fields.at(key), 'a name, a pattern with "*" or an array of them', wrong);
  }
  for (const name of names.filter((one) => one.startsWith("!"))) {
    const fix =
      key === "approvers" ? "Name those who may answer." : `Write "unless": { "${key}": "${name.slice(1)}" }.`;
    const message = `"!" does not negate, so "${name}" matches only a name that starts with it. ${fix}`;
    fields.report({ level: "warning", code: "negated-name", message, at: fields.at(key) });
  }
  for (const name of names.filter((one) => /[,|]/.test(one))) {
    const message = `"${name}" is read as one name. Write several as an array, such as ["ada", "ci"].`;
    fields.report({ level: "warning", code: "joined-names", message, at: fields.at(key) });
  }
  return names;
}

/** A stray space would make a name match nothing. */
function isName(value: unknown): value is string {
  return typeof value === "string" && value !== "" && value === value.trim();
}

import type { DeclaredRule, RulesDeclaration } from "@crystal-tools/manifest/rules";
import { isJsonObject } from "@crystal-tools/schema";
import { describeRule } from "./describe.ts";

/**
 * How a file's rules have changed, a line each. `added` is all that can let more calls through: an `allow` that is new
 * or changed, and whatever tightened and is gone or changed. `removed` is the reverse.
 */
export function compareRules(
  before: RulesDeclaration,
  after: RulesDeclaration,
): { added: string[]; removed: string[] } {
  const [was, is] = [statementsOf(before), statementsOf(after)];
  const [gone, fresh] = [onlyIn(was, is), onlyIn(is, was)];
  const lines = (statements: readonly Statement[], allows: boolean, lead: string): string[] =>
    statements.filter((one) => one.allows === allows).map(({ text }) => `${lead} ${text}`);
  return {
    added: [...lines(fresh, true, "Now"), ...lines(gone, false, "No longer")],
    removed: [...lines(gone, true, "No longer"), ...lines(fresh, false, "Now")],
  };
}

interface Statement {
  /** The same for two that differ only in layout or in their reason. */
  readonly identity: string;
  readonly allows: boolean;
  readonly text: string;
}

const VERBS = { allow: "allows", ask: "asks about", deny: "denies" };

function statementsOf({ rules, protectedPaths, require = {} }: RulesDeclaration): Statement[] {
  const required = Object.entries(require).filter(([, value]) => value);
  const limits = [
    ...protectedPaths.map((glob) => `protects ${glob}`),
    ...required.map(([key, value]) => (value === true ? `requires ${key}` : `requires ${key} ${value}`)),
  ];
  return [...rules.map(statementOf), ...limits.map((text) => ({ identity: text, allows: false, text }))];
}

function statementOf(rule: DeclaredRule): Statement {
  return {
    identity: JSON.stringify({ ...rule, reason: undefined }, inKeyOrder),
    allows: rule.decision === "allow",
    text: `${VERBS[rule.decision]} "${rule.id}": ${describeRule(rule).join("; ") || "every call"}`,
  };
}

function inKeyOrder(_: string, value: unknown): unknown {
  const entries = value instanceof Map ? [...value] : isJsonObject(value) ? Object.entries(value) : undefined;
  return entries ? Object.fromEntries(entries.sort(([one], [other]) => (one < other ? -1 : 1))) : value;
}

function onlyIn(some: readonly Statement[], others: readonly Statement[]): Statement[] {
  const known = new Set(others.map(({ identity }) => identity));
  return some.filter(({ identity }) => !known.has(identity));
}

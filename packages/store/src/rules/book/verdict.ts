import type { Note } from "@crystal-tools/contract/runner";
import { strictest } from "@crystal-tools/policy/rules";
import { noteText } from "../../notes.ts";
import type { RuleVerdict, SourcedRule } from "../types.ts";

const SHOWN_ERRORS = 5;

const EFFECTS = { allow: "allows this call", ask: "asks for the operator", deny: "denies this call" };

/** Weighs the rules that fit a call. An `allow` counts only if it is active and the tool is trusted. */
export function verdictOf(
  fitting: readonly SourcedRule[],
  isActive: (rule: SourcedRule) => boolean,
  isToolTrusted: boolean,
): RuleVerdict {
  const matched = fitting.filter((rule) => rule.decision !== "allow" || (isToolTrusted && isActive(rule)));
  const decision = strictest(matched);
  const obstacle = (rule: SourcedRule): string =>
    isActive(rule)
      ? "the tool is of a project set that is not trusted."
      : "the project's rules.json is not trusted, or has changed since it was. " +
        "The operator can trust it with: crystal-tools trust --rules";
  return {
    decision,
    ids: matched.map(({ id }) => id),
    reasons: matched
      .filter((rule) => rule.decision === decision)
      .map(({ id, decision, reason = "" }) => `The rule "${id}" ${EFFECTS[decision]}. ${reason}`.trimEnd()),
    remarks: decision ? [] : fitting.map((rule) => `The allow rule "${rule.id}" does not count: ${obstacle(rule)}`),
    failedClosed: false,
  };
}

/** `calls` says which are denied. */
export function brokenVerdict(calls: string, errors: readonly Note[]): RuleVerdict {
  const reasons = [`${calls} is denied until the operator mends the rules.`];
  return {
    decision: "deny",
    ids: [],
    reasons: reasons.concat(errors.slice(0, SHOWN_ERRORS).map(noteText)),
    remarks: [],
    failedClosed: true,
  };
}

/** What was thrown is the embedder's to see, and not the model's. */
export function thrownVerdict(rest: RuleVerdict, failed: readonly { readonly rule: SourcedRule }[]): RuleVerdict {
  const ids = failed.map(({ rule }) => rule.id);
  const isDenied = rest.decision === "deny";
  return {
    decision: "deny",
    ids: [...rest.ids, ...ids],
    reasons: [
      ...(isDenied ? rest.reasons : []),
      ...ids.map((id) => `The rule "${id}" failed, so this call is denied.`),
    ],
    remarks: [],
    failedClosed: !isDenied,
  };
}

import type { Note } from "@crystal-tools/contract/runner";
import { noteText } from "@crystal-tools/manifest/internal";
import { strictest } from "../match.ts";
import type { RuleVerdict, SourcedRule } from "./types.ts";

const SHOWN_ERRORS = 5;

const EFFECTS = { allow: "allows this call", ask: "asks for the operator", deny: "denies this call" };

export const UNTRUSTED_TOOL = "the tool is of a project set that is not trusted.";
export const UNTRUSTED_RULES: string =
  "the project's rules.json is not trusted, or has changed since it was. " +
  "The operator can trust it with: crystal-tools trust --rules";

/** A rule whose conditions a call meets. */
export interface Fitting {
  readonly rule: SourcedRule;
  /** Why this `allow` does not count. */
  readonly obstacle?: string;
  /** What the caller should know of this `ask` or `deny`, besides its reason. */
  readonly advice?: string;
}

/** Weighs the rules that fit a call. */
export function verdictOf(fitting: readonly Fitting[]): RuleVerdict {
  const counting = fitting.filter(({ obstacle }) => !obstacle);
  const matched = counting.map(({ rule }) => rule);
  const decision = strictest(matched);
  const approvers = matched.flatMap((rule) => (rule.approvers ? [rule.approvers] : []));
  return {
    decision,
    ids: matched.map(({ id }) => id),
    reasons: counting
      .filter(({ rule }) => rule.decision === decision)
      .map(({ rule, advice }) => {
        const effect = rule.approvers ? "asks for an approver" : EFFECTS[rule.decision];
        return [`The rule "${rule.id}" ${effect}.`, rule.reason, advice].filter(Boolean).join(" ");
      }),
    remarks: decision
      ? []
      : fitting.map(({ rule, obstacle }) => `The allow rule "${rule.id}" does not count: ${obstacle}`),
    failedClosed: false,
    ...(approvers.length > 0 && { approvers }),
  };
}

/** For a call that the rules could not judge. */
export function failedVerdict(reasons: readonly string[]): RuleVerdict {
  return { decision: "deny", ids: [], reasons, remarks: [], failedClosed: true };
}

/** `calls` says which are denied. */
export function brokenVerdict(calls: string, errors: readonly Note[]): RuleVerdict {
  const shown = errors.slice(0, SHOWN_ERRORS).map(noteText);
  return failedVerdict([`${calls} is denied until the operator mends the rules.`, ...shown]);
}

/** What was thrown is the embedder's to see, and not the model's. */
export function thrownVerdict(rest: RuleVerdict, ids: readonly string[]): RuleVerdict {
  const isDenied = rest.decision === "deny";
  const failures = ids.map((id) => `The rule "${id}" failed, so this call is denied.`);
  const reasons = isDenied ? [...rest.reasons, ...failures] : failures;
  return { ...failedVerdict(reasons), ids: [...rest.ids, ...ids], failedClosed: !isDenied };
}

import { type CallFacts, decide, type Ruling, type Scope } from "./decide.ts";

/** All that is known of a call so far. What has not been looked up or asked yet is absent. */
export interface ApprovalFacts extends CallFacts {
  /** The operator's answer. `none` is silence. */
  readonly answer?: Scope | "deny" | "none";
  /** The reviewer's. `ask` also stands for no reviewer, and for one that failed. */
  readonly verdict?: "allow" | "deny" | "ask";
  /** The operator's `once`, given in advance. */
  readonly yes?: boolean;
  /** The operator has allowed this very call from a terminal. */
  readonly preapproved?: boolean;
}

export type Settlement =
  | { readonly kind: "allowed"; readonly by: Ruling["decidedBy"] | "reviewer" | "yes" | "preapproval" | "answer" }
  | { readonly kind: "denied"; readonly by: Ruling["decidedBy"] | "reviewer" | "answer" | "silence" }
  /** Find this out, add it to the facts, and settle again. */
  | { readonly kind: "unknown"; readonly fact: "verdict" | "preapproved" | "answer" };

/** The whole order of precedence, from top to bottom. A pure function: it reads no disk and asks nobody. */
export function settle(facts: ApprovalFacts): Settlement {
  const { decision, decidedBy, scopes } = decide(facts);
  const { answer, verdict, classification } = facts;
  const needsPerson = classification.requirePrompt || facts.rule === "ask";

  // A no is final, whatever grant has appeared since the question was put.
  if (decision === "deny") return { kind: "denied", by: decidedBy };
  if (answer === "deny") return { kind: "denied", by: "answer" };
  if (verdict === "deny") return { kind: "denied", by: "reviewer" };

  if (decision === "pass") return { kind: "allowed", by: decidedBy };
  if (decision === "review") {
    if (verdict === undefined) return { kind: "unknown", fact: "verdict" };
    if (verdict === "allow" && !needsPerson) return { kind: "allowed", by: "reviewer" };
  }
  if (facts.yes && classification.risk !== "forbidden") return { kind: "allowed", by: "yes" };
  if (facts.preapproved === undefined) return { kind: "unknown", fact: "preapproved" };
  if (facts.preapproved) return { kind: "allowed", by: "preapproval" };
  if (answer === undefined) return { kind: "unknown", fact: "answer" };
  return scopes.some((scope) => scope === answer)
    ? { kind: "allowed", by: "answer" }
    : { kind: "denied", by: "silence" };
}

import type { ApprovalMode, Classification } from "@crystal-tools/contract/runner";
import { isOrdinary } from "./classification.ts";

export type Decision = "pass" | "ask" | "review" | "deny";

/** How long an operator's yes lasts. */
export type Scope = "once" | "session" | "persistent";

export interface CallFacts {
  readonly mode: ApprovalMode;
  readonly classification: Classification;
  /** The tool's name, if it is built into the agent rather than installed by the operator. */
  readonly builtin?: string;
  /** The author declared `always`, and the source policy follows the author. */
  readonly always?: boolean;
  readonly granted?: boolean;
  /** The strictest of the operator's rules that match the call. */
  readonly rule?: "allow" | "ask" | "deny";
}

export interface Ruling {
  readonly decision: Decision;
  readonly decidedBy: "mode" | "author" | "grant" | "rule";
  /** What the operator could answer. Empty when nobody will be asked. */
  readonly scopes: readonly Scope[];
  readonly reason: string;
}

// biome-ignore format: a table
const TABLE = {
  builtinRead: { plan: "pass", default: "pass", edit: "pass", review: "pass",   audit: "pass",   full: "pass" },
  builtinEdit: { plan: "deny", default: "ask",  edit: "pass", review: "pass",   audit: "review", full: "pass" },
  ordinary:    { plan: "ask",  default: "ask",  edit: "ask",  review: "review", audit: "review", full: "pass" },
  restricted:  { plan: "ask",  default: "ask",  edit: "ask",  review: "review", audit: "review", full: "ask"  },
} as const satisfies Record<string, Record<ApprovalMode, Decision>>;

type Row = keyof typeof TABLE;

const SUBJECTS: Readonly<Record<Row, string>> = {
  builtinRead: "an ordinary read by a built-in tool",
  builtinEdit: "an ordinary edit by a built-in tool",
  ordinary: "an ordinary call",
  restricted: "a restricted call, whatever the author or a grant says,",
};

const OUTCOMES: Readonly<Record<Decision, string>> = {
  pass: "runs without asking",
  ask: "needs the operator's approval",
  review: "goes to the reviewer",
  deny: "is denied",
};

/** A pure function: it reads no disk and asks nobody. */
export function decide(facts: CallFacts): Ruling {
  if (facts.rule === "deny") {
    return { decision: "deny", decidedBy: "rule", scopes: [], reason: "A rule denies this call." };
  }

  const row = rowFor(facts);
  // A mode that untyped code made up asks.
  const decision = Object.hasOwn(TABLE[row], facts.mode) ? TABLE[row][facts.mode] : "ask";

  if (row !== "restricted" && decision !== "deny") {
    if (facts.always) return waived("author", 'The author declared "always", and this call is ordinary.');
    if (facts.rule === "allow") return waived("rule", "A rule allows this call, and it is ordinary.");
    if (facts.granted) return waived("grant", "The operator has granted this tool's ordinary calls.");
  }
  const reason = `In ${facts.mode} mode, ${SUBJECTS[row]} ${OUTCOMES[decision]}.`;
  return { decision, decidedBy: "mode", scopes: scopesFor(row, decision), reason };
}

function rowFor({ classification, builtin, rule }: CallFacts): Row {
  if (!isOrdinary(classification) || rule === "ask") return "restricted";
  if (builtin !== undefined && classification.risk === "read") return "builtinRead";
  return builtin === "write" || builtin === "edit" ? "builtinEdit" : "ordinary";
}

function scopesFor(row: Row, decision: Decision): Scope[] {
  if (decision === "pass" || decision === "deny") return [];
  return row === "restricted" ? ["once"] : ["once", "session", "persistent"];
}

function waived(decidedBy: Ruling["decidedBy"], reason: string): Ruling {
  return { decision: "pass", decidedBy, scopes: [], reason };
}

import { hashText } from "@crystal-tools/files";
import { satisfiesApprovers } from "@crystal-tools/policy/internal/rules";
import type { LoggedCall } from "../log/logged-call.ts";
import type { StoredGrant } from "../records/grants.ts";
import { type ApprovalRequest, canonicalJson } from "./request.ts";

/**
 * How long a question stays open, and how long an approval waits to be used, unless the settings say otherwise.
 * @internal
 */
export const QUESTION_LIFETIME_MS: number = 10 * 60_000;

/** One list of names and patterns for each rule that says who may answer. */
export type NamedApprovers = readonly (readonly string[])[];

/** What a host needs to act on the answer to a question that another host asked. @internal */
export interface Ticket {
  /** The hash of the question as it was shown. */
  readonly question: string;
  /** The grant that the question offered, for the files as they were then. */
  readonly grant?: StoredGrant;
}

/** What is known of a question besides its arguments. It never changes. Times are in milliseconds since 1970. */
export interface Header {
  readonly version: 1;
  readonly id: string;
  readonly tool: string;
  readonly caller: string | null;
  /** The hash of what a remote caller signed in with. */
  readonly credential?: string;
  readonly asked: number;
  readonly expires: number;
  /** What it counts for against its caller's limit. */
  readonly bytes: number;
  /** The same for all the calls that share it. A question that was put to the client itself has `ticket` instead. */
  readonly call?: string;
  /** The hash of all that an approver is shown. */
  readonly shown?: string;
  readonly approvers?: NamedApprovers;
  readonly ticket?: Ticket;
  /** The line for the log, should nobody come back with the ticket. */
  readonly unanswered?: LoggedCall;
}

/** What an approver is shown. It is deleted once the question is over. */
export interface Details {
  readonly request: ApprovalRequest;
  readonly description?: string;
  /** Why the call needs an answer. */
  readonly reasons?: readonly string[];
  /** The ids of the rules that matched. */
  readonly rules?: readonly string[];
}

/** Somebody who answers. */
export interface Person {
  readonly name: string;
  /** The hash of an approver's token. The operator has none. */
  readonly hash?: string;
}

export interface Reply {
  /** `dismiss` is a no that is not kept: it ends the calls that wait, and the next one asks anew. */
  readonly answer: "allow" | "deny" | "dismiss";
  readonly reason?: string;
}

export interface StoredAnswer extends Reply {
  readonly by: Person;
  readonly time: number;
}

/** `spent` is an answer that no longer counts: it was used, lifted, void or never kept. */
export type QuestionState = "open" | "allowed" | "denied" | "spent" | "expired" | "withdrawn";

export interface StoredQuestion extends Header {
  readonly state: QuestionState;
  readonly answer?: StoredAnswer;
}

/** Calls with the same one share a question. */
export function callKey(call: Pick<ApprovalRequest, "caller" | "workspace" | "tool" | "arguments">): string {
  return hashText(canonicalJson([call.caller ?? null, call.workspace, call.tool, call.arguments]));
}

/** Why this person may not answer, if they may not. */
export function whyNotTheirs(
  { caller, approvers }: Pick<Header, "caller" | "approvers">,
  { name, hash }: Person,
): string | undefined {
  const isOwn = caller?.normalize().toLowerCase() === name.normalize().toLowerCase();
  const isOperator = hash === undefined;
  if (isOwn && (approvers || !isOperator)) return `${name} made this call, so someone else must answer it.`;
  if (!approvers || satisfiesApprovers(approvers, name)) return undefined;
  return `${name} may not answer this. ${whoMayAnswer(approvers)}`;
}

export function whoMayAnswer(approvers: NamedApprovers): string {
  const lists = approvers.map((names) => names.join(", ")).join("; and also among: ");
  return `The rules ask for a second person, who is among: ${lists}.`;
}

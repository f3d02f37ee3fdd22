import type { Awaitable, Classification, JsonObject } from "@crystal-tools/contract/runner";
import type { Decision, Scope } from "@crystal-tools/policy";
import type { CallStatus, Decider, LoggedCall } from "@crystal-tools/store/log";
import type { ToolSource } from "./catalog.ts";

export interface CallRequest {
  readonly name: string;
  /** An object, or its JSON text, which keeps integers beyond 2^53 exact. None means `{}`. */
  readonly arguments?: unknown;
}

export type { CallStatus, Decider, LoggedCall };

export interface CallResult {
  readonly status: CallStatus;
  readonly text: string;
  readonly images: readonly { readonly mimeType: string; readonly base64: string }[];
  readonly truncated: boolean;
}

/** What an operator or a reviewer is asked about. Its text is raw: show it through `formatRequest`. */
export interface ApprovalRequest extends Classification {
  readonly tool: string;
  readonly source: ToolSource;
  readonly set?: string;
  readonly workspace: string;
  /** The host's own words, never a pre-classifier's. */
  readonly summary: string;
  /** Each rule that raised the call, the path warnings among them. */
  readonly warnings: readonly string[];
  /** What the tool would receive. */
  readonly arguments: JsonObject;
  /** What the operator may answer besides `deny`. */
  readonly scopes: readonly Scope[];
}

/** `undefined`, like a scope that was not offered, means that nobody answered. */
export type Answer = Scope | "deny" | undefined;

/** Asked one question at a time. A throw counts as no answer. */
export type Operator = (request: ApprovalRequest, options: { readonly signal: AbortSignal }) => Awaitable<Answer>;

export interface Verdict {
  readonly decision: "allow" | "deny" | "ask";
  readonly reason?: string;
}

/** Has 30 seconds. A throw, a late answer or any other value means `ask`. */
export type Reviewer = (request: ApprovalRequest, options: { readonly signal: AbortSignal }) => Awaitable<Verdict>;

export interface PrepareOptions {
  readonly signal?: AbortSignal;
}

export interface CallOptions extends PrepareOptions {
  /** Asked in place of the host's operator. */
  readonly operator?: Operator;
  /** The operator's `once`, given in advance. It covers no forbidden call and overrules no reviewer. */
  readonly yes?: boolean;
  /** The operator's `deny`, already given. Nothing overrules it, not even a grant made since the question was put. */
  readonly no?: boolean;
}

/** Neither kind is in the log until `finish` is called, so preparing alone explains a call. */
export type PreparedCall = RefusedCall | DecidedCall;

/** Unknown, invalid or cancelled before there was anything to decide. */
export interface RefusedCall {
  readonly kind: "refused";
  readonly result: CallResult;
  /** Records the refusal and gives its result. */
  finish(): Promise<CallResult>;
}

export interface DecidedCall {
  readonly kind: "decided";
  readonly decision: Decision;
  /** Each rule that applied, in words. */
  readonly reasons: readonly string[];
  readonly request: ApprovalRequest;
  /** Whether `finish` would ask the operator. Consults the reviewer if the decision is `review`, once at most. */
  needsOperator(options?: PrepareOptions): Promise<boolean>;
  /**
   * Gets whatever approval is still needed, runs the call and records it. A front end that has already asked passes
   * an operator that returns the answer. It can be called once; a call that is never finished holds nothing.
   */
  finish(options?: CallOptions): Promise<CallResult>;
}

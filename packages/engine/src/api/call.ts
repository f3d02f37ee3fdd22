import type { Awaitable, JsonValue } from "@crystal-tools/contract/runner";
import type { Decision, Scope } from "@crystal-tools/policy";
import type { ApprovalRequest } from "@crystal-tools/store";
import type { CallStatus, LoggedCall } from "@crystal-tools/store/log";

export interface CallRequest {
  /** Reaches the tool, the question, `onCall` and the log. Without one the host makes a unique one. */
  readonly id?: string;
  readonly name: string;
  /** An object, or its JSON text, which keeps integers beyond 2^53 exact. None means `{}`. */
  readonly arguments?: unknown;
}

export interface CallResult {
  readonly status: CallStatus;
  /** As the tool printed it. `forModel` tidies it for a model. */
  readonly text: string;
  readonly images: readonly { readonly mimeType: string; readonly base64: string }[];
  readonly truncated: boolean;
  readonly data?: JsonValue;
  /** What only a model reads after the text, such as the link to the next page. */
  readonly hint?: string;
}

/** `undefined`, like a scope that was not offered, means that nobody answered. */
export type Answer = Scope | "deny" | undefined;

/** A `deny` with a reason, which the model reads. */
export interface Denial {
  readonly answer: "deny";
  readonly reason?: string;
}

/** Asked one question at a time in each session. A throw counts as no answer. */
export type Operator = (
  request: ApprovalRequest,
  options: { readonly signal: AbortSignal },
) => Awaitable<Answer | Denial>;

export interface Verdict {
  readonly decision: "allow" | "deny" | "ask";
  readonly reason?: string;
}

/** Has 30 seconds. A throw, a late answer or any other value means `ask`. */
export type Reviewer = (request: ApprovalRequest, options: { readonly signal: AbortSignal }) => Awaitable<Verdict>;

export interface PrepareOptions {
  readonly signal?: AbortSignal;
  /** The program that sent the call, for the log, in place of the session's. */
  readonly client?: string;
  /** The W3C trace context that came with the call. */
  readonly traceparent?: string;
}

export interface CallOptions extends PrepareOptions {
  /** Asked in place of the session's operator. */
  readonly operator?: Operator;
  /** How the operator is asked, for the log. `prompt` by default. */
  readonly via?: "prompt" | "form";
  /** The operator's `once`, given in advance. It covers no forbidden call and overrules no reviewer or rule. */
  readonly yes?: boolean;
  /** The operator's `deny`, already given. Nothing overrules it, not even a grant made since the question was put. */
  readonly no?: boolean;
  /** The operator's reason for `no`, which the model reads. */
  readonly reason?: string;
  /** Aborts when the server begins to stop. A call that waits for an approver then ends, and its question stays. */
  readonly stopping?: AbortSignal;
  /** Hears what the tool says of its progress. The text is raw. */
  readonly onProgress?: (message: string) => void;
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
  /** All that bore on the decision, in words. */
  readonly reasons: readonly string[];
  /** The ids of the operator's rules that matched. */
  readonly rules?: readonly string[];
  /** The rules for this tool that did not match, each with the first condition that failed. It is for the operator. */
  nearMisses?(): Promise<readonly { readonly id: string; readonly why: string }[]>;
  readonly request: ApprovalRequest;
  /** Whether `finish` would ask the operator. Consults the reviewer if the decision is `review`, once at most. */
  needsOperator(options?: PrepareOptions): Promise<boolean>;
  /**
   * Gets whatever approval is still needed, runs the call and records it. A front end that has already asked passes
   * an operator that returns the answer. It can be called once; a call that is never finished holds nothing.
   */
  finish(options?: CallOptions): Promise<CallResult>;
}

/** Each call that is made or finished has one start and one end, with the same `id`. So has one that is refused. */
export type CallEvent = CallStart | CallEnd;

export interface CallStart {
  readonly type: "start";
  /** The call's id in the log. */
  readonly id: string;
  readonly callId: string;
  readonly tool: string;
  readonly session: string;
  readonly caller: string;
}

export interface CallEnd extends Omit<CallStart, "type"> {
  readonly type: "end";
  readonly result: CallResult;
  /** Its line in the log. */
  readonly record: LoggedCall;
}

/** A question that waits for a person. It is also what the `notify` program reads. */
export interface QuestionNotice {
  readonly id: string;
  readonly tool: string;
  readonly caller: string | null;
  /** An ISO time. */
  readonly expires: string;
  /** The link to its card in the inbox, if `approvals.url` is set. */
  readonly url: string | null;
}

/** A host hears of the questions that its own calls ask. `withdraw` is for one that no call wants any more. */
export type QuestionEvent = QuestionNotice &
  (
    | { readonly type: "open" | "expire" | "withdraw" }
    | { readonly type: "answer"; readonly answer: "allow" | "deny"; readonly by: string; readonly reason?: string }
  );

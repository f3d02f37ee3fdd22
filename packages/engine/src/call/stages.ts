import type { JsonObject, ToolOutput } from "@crystal-tools/contract/runner";
import type { CallFacts, FencedPath, Ruling } from "@crystal-tools/policy";
import type { ApprovalRequest } from "@crystal-tools/store";
import type { StoredQuestion } from "@crystal-tools/store/internal";
import type { CallStatus, Decider, Via } from "@crystal-tools/store/log";
import type { RuleVerdict } from "@crystal-tools/store/rules";
import type { CallRequest } from "../api/call.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import type { Supervised } from "./cancellation.ts";
import type { DiskView } from "./disk-view.ts";
import type { CallEnvironment } from "./environment.ts";

export type IdentifiedRequest = CallRequest & { readonly id: string };

/** Who settled a call, for the log. */
export interface Attribution {
  readonly decidedBy: Decider;
  readonly via?: Via;
  readonly answeredBy?: string;
  /** The id of the stored question whose answer settled it. */
  readonly question?: string;
}

/** A call that is classified and decided, and not yet approved. */
export interface Decided {
  readonly kind: "decided";
  readonly callId: string;
  readonly loaded: LoadedTool;
  readonly environment: CallEnvironment;
  /** What it was decided on. */
  readonly disk: DiskView;
  readonly arguments: JsonObject;
  readonly paths: readonly FencedPath[];
  /** False only for a call that the rules deny whatever its arguments. `arguments` is then empty. */
  readonly isValid: boolean;
  /** The pre-classifier itself said that the call leaves the workspace. */
  readonly declaredOutside: boolean;
  readonly rules: RuleVerdict;
  readonly facts: CallFacts;
  readonly ruling: Ruling;
  /** Why a grant, an `always` or an `allow` that might have passed the call did not. */
  readonly remarks: readonly string[];
  readonly reasons: readonly string[];
  readonly request: ApprovalRequest;
}

/** Only an `Approval` makes one, and only one can be executed. */
export interface Approved extends Attribution {
  readonly kind: "approved";
  readonly call: Decided;
  /** The stored question whose yes it is to use. */
  readonly yes?: StoredQuestion;
}

/** A call that needs a person, and has had no answer from one who is here. */
export interface Unanswered {
  readonly kind: "unanswered";
  readonly call: Decided;
  /** Somebody here was asked, and gave no answer. */
  readonly wasAsked: boolean;
}

/** What an approved call's tool did. */
export interface Executed extends Supervised<ToolOutput> {
  readonly kind: "executed";
}

/** A call that ends without its tool being started. */
export interface Refused extends Attribution {
  readonly kind: "refused";
  readonly status: Exclude<CallStatus, "success" | "timeout">;
  readonly text: string;
  /** The rules that matched, where those refused it. */
  readonly rules?: readonly string[];
}

export function refuse(status: Refused["status"], text: string, by: Attribution = { decidedBy: "host" }): Refused {
  return { kind: "refused", status, text, ...by };
}

export function deniedByRules({ reasons, ids, failedClosed }: RuleVerdict): Refused {
  const by = failedClosed ? undefined : ({ decidedBy: "operator", via: "rule" } as const);
  return { ...refuse("denied", reasons.join("\n"), by), rules: ids };
}

export const CANCELLED: Refused = refuse("cancelled", "The call was cancelled.");

export const REVOKED: Refused = refuse("denied", "This caller's token was revoked while the call waited.");

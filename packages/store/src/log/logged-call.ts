import type { Authority, Risk } from "@crystal-tools/contract/runner";
import type { Decision } from "@crystal-tools/policy";
import type { ToolSource } from "../places.ts";

export type CallStatus = "success" | "failure" | "timeout" | "invalid" | "denied" | "cancelled";

export type Decider = "mode" | "author" | "grant" | "operator" | "reviewer" | "host";

/** One line of the call log. What was never determined, such as the risk of an invalid call, is `null`. */
export interface LoggedCall {
  readonly time: string;
  readonly tool: string;
  readonly source: ToolSource | null;
  readonly workspace: string;
  readonly risk: Risk | null;
  readonly authority: Authority | null;
  readonly decision: Decision;
  readonly decidedBy: Decider;
  readonly status: CallStatus;
  readonly durationMs: number;
}

import type { Authority, Confinement, JsonValue, Risk } from "@crystal-tools/contract/runner";
import type { Decision } from "@crystal-tools/policy";
import type { ToolSource } from "../places.ts";
import { parseRecord } from "./lines.ts";

export type CallStatus = "success" | "failure" | "timeout" | "invalid" | "denied" | "cancelled";

export type Decider = "mode" | "author" | "grant" | "operator" | "reviewer" | "host";

/** How the operator decided. */
export type Via = "prompt" | "yes" | "form" | "approve" | "rule";

/**
 * One line of the call log. What was never determined, such as the risk of an invalid call, is `null`. Lines from the
 * first release end at `durationMs`.
 */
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
  readonly id?: string;
  /** The request's own id, which a caller may repeat. */
  readonly callId?: string;
  readonly session?: string;
  readonly caller?: string;
  /** The MCP client's name, or `cli`. */
  readonly client?: string;
  readonly set?: string | null;
  readonly confinement?: Confinement | null;
  readonly via?: Via;
  /** The ids of those that matched. */
  readonly rules?: readonly string[];
  /** The person who allowed or denied the call: the approver, or at a prompt or a form the caller. */
  readonly answeredBy?: string | null;
  /** How long the call waited for a person. */
  readonly waitedMs?: number;
  /** The id of the question that the call asked, or whose answer it got. */
  readonly question?: string;
  /** As `host:port`, up to 50 of each. Null where they cannot be known. */
  readonly hosts?: { readonly reached: readonly string[]; readonly refused: readonly string[] } | null;
  /** Of the request's `traceparent`. */
  readonly traceId?: string | null;
  readonly exitCode?: number;
  /** The call started and its host died, so neither its outcome nor its duration is known. */
  readonly interrupted?: boolean;
  /** This and the rest are kept only under the `details` setting. */
  readonly arguments?: JsonValue;
  readonly argumentsCut?: boolean;
  readonly reasons?: readonly string[];
  /** The end of the text of a call that did not succeed. */
  readonly output?: string;
}

const ID_LENGTH = 10;

/**
 * 51 random bits. It only names a call, so it need not be secret, and loading node:crypto would slow start-up.
 * @internal
 */
export function newLogId(): string {
  return Math.floor(Math.random() * 36 ** ID_LENGTH)
    .toString(36)
    .padStart(ID_LENGTH, "0");
}

/** Gives nothing for what is not a whole record. */
export function parseCall(line: string): LoggedCall | undefined {
  return parseRecord<LoggedCall>(line, ["time", "tool", "status"]);
}

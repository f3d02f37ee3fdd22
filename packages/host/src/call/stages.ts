import type { ApprovalMode, Catalog, Classification, JsonObject } from "@crystal-tools/contract/runner";
import type { JudgedPath, Ruling } from "@crystal-tools/policy";
import type { StoredGrant } from "@crystal-tools/store";
import type { ApprovalRequest, CallStatus, Decider, Verdict } from "../api/call.ts";
import type { Snapshot } from "../catalog/load.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import type { Services } from "./services.ts";

/** The host as it stood when a call began. */
export interface Setting {
  readonly services: Services;
  readonly snapshot: Pick<Snapshot, "places" | "fence" | "tools"> & Partial<Pick<Snapshot, "selection">>;
  readonly mode: ApprovalMode;
  readonly catalog: Catalog;
}

export interface FencedPath extends JudgedPath {
  readonly property: string;
  readonly written: string;
}

/** A valid call, classified and decided, and not yet approved. */
export interface Ruled {
  readonly kind: "ruled";
  readonly callId: string;
  readonly loaded: LoadedTool;
  readonly arguments: JsonObject;
  readonly paths: readonly FencedPath[];
  readonly classification: Classification;
  /** The pre-classifier itself said that the call leaves the workspace. */
  readonly declaredOutside: boolean;
  readonly ruling: Ruling;
  readonly reasons: readonly string[];
  readonly request: ApprovalRequest;
  /** Once the reviewer has been asked. */
  verdict?: Verdict;
  /** Once the operator is about to be asked. */
  offeredGrant?: Promise<StoredGrant | undefined>;
}

/** Only `approve` makes one, and only one can be executed. */
export interface Approved {
  readonly kind: "approved";
  readonly call: Ruled;
  readonly decidedBy: Decider;
}

/** A call that ends without its tool being started. */
export interface Refused {
  readonly kind: "refused";
  readonly status: Exclude<CallStatus, "success" | "timeout">;
  readonly text: string;
  readonly decidedBy: Decider;
}

export function refuse(status: Refused["status"], text: string, decidedBy: Decider = "host"): Refused {
  return { kind: "refused", status, text, decidedBy };
}

export const CANCELLED: Refused = refuse("cancelled", "The call was cancelled.");

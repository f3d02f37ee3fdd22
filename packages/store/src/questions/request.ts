import type { Classification, Confinement, JsonObject } from "@crystal-tools/contract/runner";
import type { Scope } from "@crystal-tools/policy";
import { isJsonObject } from "@crystal-tools/schema";
import type { ToolSource } from "../places.ts";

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
  /** The request's own id. A caller may repeat one. */
  readonly callId?: string;
  readonly caller?: string;
  readonly confinement?: Confinement;
}

/**
 * The same text for the same question, whichever attempt asks it. It holds all that the operator is shown, so a call
 * whose paths have since moved is another question.
 * @internal
 */
export function questionText(request: ApprovalRequest): string {
  return canonicalJson({ ...request, scopes: ["once"], callId: undefined });
}

/** JSON that does not depend on the order of keys. @internal */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isJsonObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

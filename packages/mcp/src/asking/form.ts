import { type Answer, type ApprovalRequest, type Denial, formatRequest, type Session } from "@crystal-tools/host";
import type { ClientCapabilities, ElicitRequestFormParams, ServerContext } from "@modelcontextprotocol/server";
import { MAX_OUTGOING_BYTES, wireSize } from "../wire/limits.ts";

/**
 * Who is behind the client. The operator started this server. On a shared one, an approver may allow its own calls but
 * nothing that would outlast its session, and any other caller is not asked.
 */
export type Role = "operator" | "approver" | "caller";

/** One `tools/call`, with all that is needed to put its question to the client. */
export interface Asking {
  readonly session: Session;
  readonly role: Role;
  readonly capabilities: ClientCapabilities | undefined;
  readonly mcpReq: ServerContext["mcpReq"];
}

const REASON = { type: "string" as const, title: "If you deny it, why? The model reads this." };

/** A client that names neither way of eliciting means forms. */
export function showsForms({ role, capabilities }: Asking): boolean {
  const elicitation = role === "caller" ? undefined : capabilities?.elicitation;
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** Nothing if the question would not fit in a message: the client then cannot be asked. */
export function formFor(role: Role, request: ApprovalRequest): ElicitRequestFormParams | undefined {
  const message = formatRequest(request);
  if (wireSize(message) > MAX_OUTGOING_BYTES) return undefined;
  // No default: some clients submit a form's defaults without showing it.
  const decision = { type: "string" as const, title: "Allow this call?", enum: [...scopesFor(role, request), "deny"] };
  const properties = { decision, reason: REASON };
  return { message, requestedSchema: { type: "object", properties, required: ["decision"] } };
}

/** Declining, cancelling and an answer that was not offered all mean that nobody answered. */
export function readAnswer(role: Role, request: ApprovalRequest, response: unknown): Answer | Denial {
  return readDenial(response) ?? scopesFor(role, request).find((scope) => scope === fieldsOf(response)?.decision);
}

export function readDenial(response: unknown): Denial | undefined {
  const { decision, reason } = fieldsOf(response) ?? {};
  if (decision !== "deny") return undefined;
  return { answer: "deny", reason: (typeof reason === "string" && reason.trim()) || undefined };
}

function fieldsOf(response: unknown): { decision?: unknown; reason?: unknown } | undefined {
  const { action, content } = (response ?? {}) as { action?: unknown; content?: object };
  return action === "accept" ? content : undefined;
}

function scopesFor(role: Role, { scopes }: ApprovalRequest): ApprovalRequest["scopes"] {
  if (role === "caller") return [];
  return role === "operator" ? scopes : scopes.filter((scope) => scope !== "persistent");
}

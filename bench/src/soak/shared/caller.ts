const LOST_AFTER_MS = 60_000;
const MODERN = "2026-07-28";

export interface Caller {
  readonly name: string;
  readonly token: string;
  readonly approver: boolean;
  readonly isModern: boolean;
}

export interface Request {
  readonly id: string;
  readonly tool: string;
  readonly text: string;
  /** Answers the form that came with this state. */
  readonly requestState?: string;
  readonly decision?: "once" | "deny";
}

export type Outcome =
  | { readonly kind: "result"; readonly id: unknown; readonly text: string; readonly isError: boolean }
  | { readonly kind: "form"; readonly id: unknown; readonly text: string; readonly requestState: string }
  /** nginx says that the replica went away, or the replica that it is stopping. */
  | { readonly kind: "cut off"; readonly text: string }
  | { readonly kind: "error" | "lost"; readonly text: string };

/** Sends one `tools/call`. The SDK's client would hide a reply with the wrong id, and retry by itself. */
export async function send(url: string, caller: Caller, request: Request): Promise<Outcome> {
  const { id, tool, text, requestState, decision = "once" } = request;
  const routing = caller.isModern
    ? { "mcp-protocol-version": MODERN, "mcp-method": "tools/call", "mcp-name": tool }
    : { "mcp-protocol-version": "2025-06-18" };
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": MODERN,
    "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
  };
  const inputResponses = requestState && { approval: { action: "accept", content: { decision } } };
  const params = { name: tool, arguments: { text }, ...(caller.isModern && { _meta, requestState, inputResponses }) };
  const signal = AbortSignal.timeout(LOST_AFTER_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        authorization: `Bearer ${caller.token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...(routing as Record<string, string>),
      },
      body: JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params }),
      signal,
    });
    const body = await response.text();
    return response.status === 502 || response.status === 503
      ? { kind: "cut off", text: `status ${response.status}` }
      : outcomeOf(body);
  } catch (error) {
    return { kind: signal.aborted ? "lost" : "cut off", text: String(error) };
  }
}

/** The older era answers with a stream of one event. */
function outcomeOf(body: string): Outcome {
  const { id, result } = JSON.parse(/^data: (.+)$/m.exec(body)?.[1] ?? body);
  if (!result) return { kind: "error", text: body };
  return result.resultType === "input_required"
    ? { kind: "form", id, text: result.inputRequests.approval.params.message, requestState: result.requestState }
    : { kind: "result", id, text: result.content[0].text, isError: result.isError };
}

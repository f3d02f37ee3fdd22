import { isInitializeRequest, isJSONRPCNotification, type RequestId } from "@modelcontextprotocol/server";
import { MAX_LABEL_LENGTH } from "../wire/limits.ts";

// Before 2026-07-28, a client names itself only in `initialize`, and cancels a call in a request of its own. The session
// id ties those together. It holds all there is to know, so no replica stores or checks one.

export const SESSION_HEADER = "mcp-session-id";

/** A new session id, if the body is an `initialize`. */
export function sessionIdFor(body: unknown): string | undefined {
  const greeting = [body].flat().find((message) => isCalled(message, "initialize"));
  if (!isInitializeRequest(greeting)) return undefined;
  const name = greeting.params.clientInfo.name.slice(0, MAX_LABEL_LENGTH);
  return `${crypto.randomUUID()}.${Buffer.from(name).toString("base64url")}`;
}

/** The name in a client's session id, or else its `User-Agent`. */
export function clientNameIn(sessionId: string | undefined, userAgent: string | undefined): string | undefined {
  const [, name] = /^[\da-f-]{36}\.([\w-]+)$/.exec(sessionId ?? "") ?? [];
  return name ? Buffer.from(name, "base64url").toString() : userAgent;
}

interface CancellableCall extends Disposable {
  readonly sessionId: string | undefined;
  readonly id: RequestId;
  readonly stop: AbortController;
}

/** One caller's calls on this replica. No cancel finds one that came without a session id. */
export class CancellableCalls {
  readonly #calls = new Set<CancellableCall>();

  add(sessionId: string | undefined, id: RequestId): CancellableCall {
    const call = { sessionId, id, stop: new AbortController(), [Symbol.dispose]: () => void this.#calls.delete(call) };
    this.#calls.add(call);
    return call;
  }

  /** Obeys each `notifications/cancelled` in the body. */
  cancel(sessionId: string, body: unknown): void {
    for (const message of [body].flat()) {
      if (!isCalled(message, "notifications/cancelled") || !isJSONRPCNotification(message)) continue;
      for (const call of this.#calls) {
        if (call.sessionId === sessionId && call.id === message.params?.requestId) call.stop.abort();
      }
    }
  }
}

/** Spares every other request the SDK's full check. */
function isCalled(message: unknown, method: string): boolean {
  return (message as { method?: unknown } | null)?.method === method;
}

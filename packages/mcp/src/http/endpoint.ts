import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import { oneEachTurn } from "@crystal-tools/files";
import type { Host, Session } from "@crystal-tools/host";
import { type NodeServerResponseLike, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, type McpHttpHandler } from "@modelcontextprotocol/server";
import { createServer } from "../server/create-server.ts";
import { callTool } from "../tools/call.ts";
import { clientNamed } from "../tools/client.ts";
import { Allowance } from "./allowance.ts";
import { readBody } from "./body.ts";
import { CancellableCalls, clientNameIn, SESSION_HEADER, sessionIdFor } from "./client-session.ts";
import { answerOlderCall, isOlderCall, type OlderCall } from "./older-call.ts";
import type { Caller, HttpOptions } from "./options.ts";
import { mismatchedHeader } from "./param-headers.ts";
import { refuse } from "./refuse.ts";
import { meteredReply } from "./reply.ts";

/** The event loop is the whole process's, and a crowd of requests from one caller must not fill it. */
const turnToAnswer = oneEachTurn();

/** It never ends by itself. */
export function isSubscription({ headers }: IncomingMessage): boolean {
  return headers["mcp-method"] === "subscriptions/listen";
}

/** One caller's part of the server. Its session, its subscriptions and its allowance are shared with no other. */
export class Endpoint {
  readonly #session: Session;
  readonly #structured: boolean | undefined;
  readonly #stopping: AbortSignal;
  readonly #handler: McpHttpHandler;
  readonly #allowance = new Allowance();
  readonly #cancellable = new CancellableCalls();
  readonly #streams = new Set<ServerResponse>();
  readonly #stopAnnouncing: () => void;
  readonly #isRevoked: () => boolean;
  #closed: Promise<void> | undefined;

  constructor(host: Host, caller: Caller, options: HttpOptions, stopping: AbortSignal) {
    this.#isRevoked = () => options.isRevoked?.(caller) ?? false;
    const { name, version, maxCallsPerCaller = 32, structured, onError } = options;
    this.#structured = structured;
    this.#stopping = stopping;
    this.#session = host.session({
      caller: caller.name,
      // It changes the tools of every caller.
      tools: (entry) => entry.name !== "tool_manage",
      maxConcurrentCalls: maxCallsPerCaller,
      sharedTickets: true,
      credential: { id: caller.id, isValid: () => !this.#isRevoked() },
      gate: () => (this.checkRevoked() ? this.#closed : this.#allowance.room()),
    });
    const serverFor: Parameters<typeof createMcpHandler>[0] = ({ era, requestInfo }) => {
      const sessionId = (era === "legacy" && requestInfo?.headers.get(SESSION_HEADER)) || undefined;
      return createServer(this.#session, {
        identity: { name, version },
        era,
        // The older era is served without state, so there the server can ask nothing of its own.
        role: caller.approver && era === "modern" ? "approver" : "caller",
        listChanged: era === "modern",
        structured,
        stopping,
        fallbackName: clientNameIn(sessionId, requestInfo?.headers.get("user-agent") ?? undefined),
        cancellable: sessionId === undefined ? undefined : (id) => this.#cancellable.add(sessionId, id),
      });
    };
    this.#handler = createMcpHandler(serverFor, { onerror: onError });
    this.#stopAnnouncing = this.#session.onReload(() => this.#handler.notify.toolsChanged());
  }

  get isClosing(): boolean {
    return this.#closed !== undefined;
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const share = this.#allowance.open(response);
    const body = await readBody(request, response, share);
    if (!("value" in body)) return refuse(response, body);
    await turnToAnswer(this);
    const mismatch = mismatchedHeader(request.headers, body.value, this.#session);
    if (mismatch) return refuse(response, mismatch);

    if (isSubscription(request)) {
      this.#streams.add(response);
      response.once("close", () => this.#streams.delete(response));
    }
    const reply = meteredReply(response, share);
    if (isOlderCall(request, body.value)) return this.#answerOlder(body.value, request.headers, reply);
    // Given the body, the adapter would serialise it again, though the handler never reads that copy.
    await toNodeHandler({ fetch: (bodiless) => this.#fetch(bodiless, body.value) })(request, reply, null);
  }

  /** Whether the caller has been revoked, in which case this closes once its running calls have finished. */
  checkRevoked(): boolean {
    if (this.#closed || !this.#isRevoked()) return this.#closed !== undefined;
    for (const stream of this.#streams) stream.end();
    this.#closed = this.#session.close({ finishRunning: true }).then(() => this.close());
    return true;
  }

  async #answerOlder(
    { id, params }: OlderCall,
    headers: IncomingHttpHeaders,
    reply: NodeServerResponseLike,
  ): Promise<void> {
    const sessionId = headers[SESSION_HEADER]?.toString();
    const client = clientNamed(clientNameIn(sessionId, headers["user-agent"]), this.#structured);
    using call = this.#cancellable.add(sessionId, id);
    await answerOlderCall(call, reply, (open) =>
      callTool(this.#session, client, params, open, (request, options) =>
        this.#session.call(request, { ...options, stopping: this.#stopping }),
      ),
    );
  }

  async #fetch(request: Request, parsedBody: unknown): Promise<Response> {
    const reply = await this.#handler.fetch(request, { parsedBody });
    const [given, fresh] = [request.headers.get(SESSION_HEADER), sessionIdFor(parsedBody)];
    if (reply.ok && given) this.#cancellable.cancel(given, parsedBody);
    if (reply.ok && fresh) reply.headers.set(SESSION_HEADER, fresh);
    // The SDK says keep-alive on every stream, even to a client that has asked for the connection to close.
    reply.headers.delete("connection");
    return reply;
  }

  /** Cancels the calls that still run, whose replies then say so, and ends the subscriptions. */
  async close(): Promise<void> {
    this.#stopAnnouncing();
    await this.#session.close();
    // The SDK needs a turn to send those replies, which closing its handler would drop.
    await setImmediate();
    await this.#handler.close();
  }
}

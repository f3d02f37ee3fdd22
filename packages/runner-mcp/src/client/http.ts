import { setTimeout } from "node:timers/promises";
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCRequest,
  ProtocolErrorCode,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { pacedFetch, watchTraffic } from "./paced-fetch.ts";
import type { Traffic } from "./traffic.ts";
import type { Remote, ServerTransport } from "./transport.ts";

/** How long a server gets to hear that its session is over. */
const FAREWELL_MS = 1000;

type Send = StreamableHTTPClientTransport["send"];

/** The SDK's transport, which follows a redirect only within the URL's origin, so the headers go nowhere else. */
export class HttpTransport extends StreamableHTTPClientTransport implements ServerTransport {
  /** A server never answers a cancelled request, whose connection would stay open for as long as the host runs. */
  readonly #unanswered = new Map<unknown, AbortController>();

  ending: string | undefined;
  readonly #remote: Remote;
  readonly #traffic: Traffic = watchTraffic(this);

  constructor(remote: Remote) {
    const { url, headers, fetch } = remote;
    super(url, { requestInit: { headers }, fetch: (input, init) => pacedFetch(fetch(input, init), this.#traffic) });
    this.#remote = remote;
  }

  get hasSession(): boolean {
    return this.sessionId !== undefined;
  }

  override async send(...[message, options]: Parameters<Send>): Promise<void> {
    if (!Array.isArray(message)) this.#traffic.sent(message);
    if (isJSONRPCRequest(message)) return this.#request(message, options);
    try {
      await super.send(message, options);
    } finally {
      if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
        this.#unanswered.get(message.params?.requestId)?.abort();
        this.forget(message.params?.requestId);
      }
    }
  }

  forget(id: unknown): void {
    this.#unanswered.delete(id);
    this.#traffic.forget(id);
  }

  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), setTimeout(FAREWELL_MS, undefined, { ref: false })]);
    await super.close();
    await this.#remote.idle?.();
  }

  async #request(message: JSONRPCRequest, options: Parameters<Send>[1]): Promise<void> {
    const { id } = message;
    // The SDK would wait for ever on a request whose stream has ended. It ignores this answer if there was a real one.
    const error = { code: ProtocolErrorCode.InternalError, message: "The connection ended before the answer came." };
    const onRequestStreamEnd = options?.onRequestStreamEnd ?? (() => this.onmessage?.({ jsonrpc: "2.0", id, error }));
    // In the newer protocol, the SDK closes a cancelled request itself.
    const controller = options?.requestSignal ? undefined : new AbortController();
    if (controller) this.#unanswered.set(id, controller);
    options?.requestSignal?.addEventListener("abort", () => this.forget(id));
    try {
      await super.send(message, {
        ...options,
        onRequestStreamEnd,
        requestSignal: options?.requestSignal ?? controller?.signal,
      });
    } catch (failure) {
      this.forget(id);
      throw failure;
    }
  }
}

import { setTimeout } from "node:timers/promises";
import type { Fetch } from "@crystal-tools/network";
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCRequest,
  ProtocolErrorCode,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { MAX_MESSAGE_BYTES, type ServerTransport, TOO_LARGE } from "./transport.ts";

/** How long a server gets to hear that its session is over. */
const FAREWELL_MS = 1000;

type Send = StreamableHTTPClientTransport["send"];

/** The SDK's transport, which follows a redirect only within the URL's origin, so the headers go nowhere else. */
export class HttpTransport extends StreamableHTTPClientTransport implements ServerTransport {
  /** A server never answers a cancelled request, whose connection would stay open for as long as the host runs. */
  readonly #unanswered = new Map<unknown, AbortController>();

  constructor(url: URL, headers: [string, string][], fetch: Fetch) {
    super(url, { requestInit: { headers }, fetch: async (input, init) => bounded(await fetch(input, init)) });
  }

  override async send(...[message, options]: Parameters<Send>): Promise<void> {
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
  }

  override async close(): Promise<void> {
    await Promise.race([this.terminateSession().catch(() => {}), setTimeout(FAREWELL_MS, undefined, { ref: false })]);
    await super.close();
  }

  async #request(message: JSONRPCRequest, options: Parameters<Send>[1]): Promise<void> {
    const { id } = message;
    // The SDK would wait for ever on a request whose stream has ended. It ignores this answer if there was a real one.
    const error = { code: ProtocolErrorCode.InternalError, message: "The connection ended before the answer came." };
    const onRequestStreamEnd = options?.onRequestStreamEnd ?? (() => this.onmessage?.({ jsonrpc: "2.0", id, error }));
    // In the newer protocol, the SDK closes a cancelled request itself.
    const controller = options?.requestSignal ? undefined : new AbortController();
    if (controller) this.#unanswered.set(id, controller);
    try {
      await super.send(message, {
        ...options,
        onRequestStreamEnd,
        ...(controller && { requestSignal: controller.signal }),
      });
    } catch (failure) {
      this.forget(id);
      throw failure;
    }
  }
}

function bounded(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_MESSAGE_BYTES) throw new Error(`It ${TOO_LARGE}.`);
      controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(counter), response) : response;
}

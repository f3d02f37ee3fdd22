import { setTimeout } from "node:timers/promises";
import {
  type JSONRPCMessage,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
} from "@modelcontextprotocol/client";
import { signInNeededIn } from "./errors.ts";
import { pacedFetch, watchTraffic } from "./paced-fetch.ts";
import type { Traffic } from "./traffic.ts";
import type { Remote, ServerTransport } from "./transport.ts";

/** How long a server gets to name the address for messages, when we only want to know whether it does. */
const PROBE_MS = 3000;

/**
 * The older transport: answers come on one stream of events, which is also the session. The SDK sends messages only
 * within the URL's origin, so the headers go nowhere else.
 */
export class SseTransport extends SSEClientTransport implements ServerTransport {
  ending: string | undefined;
  readonly hasSession = true;
  readonly #remote: Remote;
  readonly #traffic: Traffic = watchTraffic(this);
  /** The SDK keeps only the message of an error that stops its start, and never settles a start that is closed. */
  readonly #notStarted = Promise.withResolvers<never>();

  constructor(remote: Remote) {
    super(remote.url, { requestInit: { headers: remote.headers }, fetch: (input, init) => this.#fetch(input, init) });
    this.#remote = remote;
    this.#notStarted.promise.catch(() => {});
  }

  override async start(): Promise<void> {
    await Promise.race([this.#notStarted.promise, super.start()]);
    const { onerror } = this;
    this.onerror = (error) => {
      if (!(error instanceof SseError)) return onerror?.(error);
      // The SDK would open another stream, and so go on in a session that has had no handshake.
      this.ending ??= error.event.message ? `could not be read: ${error.event.message}` : "closed its stream of events";
      void this.close();
    };
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    this.#traffic.sent(message);
    try {
      await super.send(message);
    } catch (error) {
      if ("method" in message && "id" in message) this.#traffic.forget(message.id);
      throw error;
    }
  }

  override async close(): Promise<void> {
    this.#notStarted.reject(new Error("The connection was closed."));
    await super.close();
    await this.#remote.idle?.();
  }

  async #fetch(input: string | URL, init: RequestInit | undefined): Promise<Response> {
    try {
      const response = await pacedFetch(this.#remote.fetch(input, init), this.#traffic);
      if (response.status < 400) return response;
      throw new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, await response.text(), { status: response.status });
    } catch (error) {
      this.#notStarted.reject(error);
      throw error;
    }
  }
}

/** Rejects if the server wants a sign-in before it says. */
export async function speaksSse(remote: Remote): Promise<boolean> {
  const transport = new SseTransport(remote);
  try {
    return await Promise.race([transport.start().then(() => true), setTimeout(PROBE_MS, false, { ref: false })]);
  } catch (error) {
    if (signInNeededIn(error)) throw error;
    return false;
  } finally {
    await transport.close();
  }
}

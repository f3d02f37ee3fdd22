import type { ProgressToken, ServerContext } from "@modelcontextprotocol/server";

/** Short enough that a client hears something every five seconds, even when the server has a busy moment. */
const INTERVAL_MS = 2500;
/** A tool that reports in a tight loop must not flood the client. Beyond this, only its latest message is sent. */
const MAX_MESSAGES_PER_INTERVAL = 100;

/** A request that is still to be answered. */
export type OpenRequest = Pick<ServerContext["mcpReq"], "id" | "signal" | "notify">;

/** Passes on what a tool says of its progress, and keeps the client from timing out while a call waits or runs. */
export class ProgressReporter implements Disposable {
  readonly #request: OpenRequest;
  readonly #progressToken: ProgressToken;
  readonly #timer = setInterval(() => this.#beat(), INTERVAL_MS);
  #progress = 0;
  #allowance = MAX_MESSAGES_PER_INTERVAL;
  #message: string | undefined;

  constructor(request: OpenRequest, progressToken: ProgressToken) {
    this.#request = request;
    this.#progressToken = progressToken;
  }

  /** The host has already redacted the message and bounded its length. */
  readonly report = (message: string): void => {
    this.#message = message;
    if (this.#allowance-- > 0) this.#send();
  };

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    this.#allowance = 0;
  }

  #beat(): void {
    this.#allowance = MAX_MESSAGES_PER_INTERVAL;
    this.#send();
  }

  #send(): void {
    if (this.#request.signal.aborted) return;
    const params = { progressToken: this.#progressToken, progress: ++this.#progress, message: this.#message };
    // Sending fails only once the client has gone, which also ends the call.
    this.#request.notify({ method: "notifications/progress", params }).catch(() => {});
  }
}

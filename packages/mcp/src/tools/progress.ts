import type { ProgressToken, ServerContext } from "@modelcontextprotocol/server";

/** Short enough that a client hears something every five seconds, even when the server has a busy moment. */
const INTERVAL_MS = 2500;
/** A tool that reports in a tight loop must not flood the client. Beyond this, only its latest message is sent. */
const MAX_MESSAGES_PER_INTERVAL = 100;
const MAX_MESSAGE_LENGTH = 1000;

type Request = ServerContext["mcpReq"];

/** Passes on what a tool says of its progress, and keeps the client from timing out while a call waits or runs. */
export class ProgressReporter implements Disposable {
  readonly #request: Request;
  readonly #progressToken: ProgressToken;
  readonly #timer = setInterval(() => this.#beat(), INTERVAL_MS);
  #progress = 0;
  #allowance = MAX_MESSAGES_PER_INTERVAL;
  #message: string | undefined;

  /** Nothing for a client that gave no token. */
  static for(request: Request): ProgressReporter | undefined {
    const token = request._meta?.progressToken;
    return token === undefined ? undefined : new ProgressReporter(request, token);
  }

  private constructor(request: Request, progressToken: ProgressToken) {
    this.#request = request;
    this.#progressToken = progressToken;
  }

  readonly report = (message: string): void => {
    this.#message = message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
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

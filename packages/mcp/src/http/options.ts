import type { IncomingMessage, ServerResponse } from "node:http";

export interface Caller {
  /** Callers with the same id share one session. Give a new id to a name that has changed hands. */
  readonly id: string;
  /** For rules and the log. */
  readonly name: string;
  /** Whether it is shown a form for its own calls. */
  readonly approver: boolean;
}

export interface HttpOptions {
  /** How the server introduces itself. */
  readonly name: string;
  readonly version: string;
  /** 127.0.0.1 by default. */
  readonly hostname?: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** Asked of every request, with its bearer token if it has one. `undefined` refuses the request. */
  readonly authenticate: (token: string | undefined) => Caller | undefined;
  /**
   * Asked each second of every caller that has a session, and before each of its calls starts. After a yes its running
   * calls finish, the others are cancelled, and its session and streams end.
   */
  readonly isRevoked?: (caller: Caller) => boolean;
  /** How many calls of one caller may run at once. By default 32, which is half of a host's default. */
  readonly maxCallsPerCaller?: number;
  /** Whether clients get `structuredContent` and `outputSchema`. By default all do but those that then drop the text. */
  readonly structured?: boolean;
  /** Answers the requests for `/inbox` and below it. `createInbox` of `@crystal-tools/inbox` makes one. */
  readonly inbox?: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** Hears of trouble that the server outlives, such as a malformed message. The text is raw. */
  readonly onError?: (error: Error) => void;
}

export interface HttpServer extends AsyncDisposable {
  /** Ends in `/mcp`. */
  readonly url: string;
  /** Takes no more requests, gives running calls ten seconds, and closes the callers' sessions. The host stays open. */
  close(): Promise<void>;
}

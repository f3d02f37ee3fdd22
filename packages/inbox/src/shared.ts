import type { IncomingMessage, ServerResponse } from "node:http";
import { Tokens } from "@crystal-tools/store/tokens";
import { inboxRoutes } from "./routes.ts";

export interface InboxOptions {
  /** Holds the questions, and the approvers' tokens. */
  readonly home: string;
  /** Unless it is false, a request must name a loopback host or that of `url`. Give false for a server on a network. */
  readonly onLoopback?: boolean;
  /** Gives the server's public address, whose origin counts as its own. */
  readonly url?: () => string | undefined;
  /** Hears of each request without a valid token. */
  readonly onRefused?: () => void;
  /** Hears of trouble that the inbox outlives. The text is raw. */
  readonly onError?: (error: Error) => void;
}

/** Answers a request for `/inbox` or below it. */
export type Inbox = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** The inbox of a home's approvers. */
export function createInbox({ onLoopback = true, ...options }: InboxOptions): Inbox {
  const approvers = new Tokens(options.home, "approvers");
  return inboxRoutes({ ...options, onLoopback, personOf: (token) => approvers.find(token) });
}

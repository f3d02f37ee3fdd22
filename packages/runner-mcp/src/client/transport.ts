import type { Fetch } from "@crystal-tools/network";
import type { Transport } from "@modelcontextprotocol/client";

/** Room for the largest image that a result may have, as base64. */
export const MAX_MESSAGE_BYTES: number = 32 * 2 ** 20;
export const TOO_LARGE = "sent a message over the limit of 32 MiB";

/** The way to a server at a URL. */
export interface Remote {
  readonly url: URL;
  readonly headers: [string, string][];
  readonly fetch: Fetch;
  /** Settles once nothing is under way that an exit would lose. */
  idle?(): Promise<unknown>;
}

export interface ServerTransport extends Transport {
  /** Why the server is gone, if it is, to follow "The MCP server". */
  readonly ending?: string | undefined;
  /** The server knows us by a session, which it may forget. */
  readonly hasSession?: boolean;
  /** The end of what the server has printed beside its messages. */
  readonly tail?: { readonly text: string; readonly isCut: boolean };
  /** Hears that a request has been answered. */
  forget?(id: unknown): void;
  /** What the sandbox has to say of a call that has just ended. */
  footer?(failed: boolean, output: string): string | undefined;
  /** Why nothing that the server has said may be used, if its sandbox was ended for that. */
  voided?(): string | undefined;
}

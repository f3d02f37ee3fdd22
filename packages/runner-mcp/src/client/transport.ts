import type { Transport } from "@modelcontextprotocol/client";

/** Room for the largest image that a result may have, as base64. */
export const MAX_MESSAGE_BYTES: number = 32 * 2 ** 20;
export const TOO_LARGE = "sent a message over the limit of 32 MiB";

export interface ServerTransport extends Transport {
  /** Why the server is gone, if it is, to follow "The MCP server". */
  readonly ending?: string | undefined;
  /** The end of what the server has printed beside its messages. */
  readonly tail?: { readonly text: string; readonly isCut: boolean };
  /** Hears that a request has been answered. */
  forget?(id: unknown): void;
  /** What the sandbox has to say of a call that has just ended. */
  footer?(failed: boolean): string | undefined;
}

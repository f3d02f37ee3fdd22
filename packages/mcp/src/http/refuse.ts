import type { OutgoingHttpHeaders, ServerResponse } from "node:http";
import { finished } from "node:stream";
import type { RequestId } from "@modelcontextprotocol/server";

/** JSON-RPC's range for errors that a server defines starts here. The SDK's own HTTP refusals use it too. */
const SERVER_ERROR = -32_000;

export interface Refusal {
  readonly status: number;
  readonly reason: string;
  readonly code?: number;
  readonly id?: RequestId;
  readonly headers?: OutgoingHttpHeaders;
}

/** Answers at once, however much of the body is still to come. The rest is thrown away as it arrives. */
export function refuse(response: ServerResponse, { status, reason, code = SERVER_ERROR, id, headers }: Refusal): void {
  const body = JSON.stringify({ jsonrpc: "2.0", id: id ?? null, error: { code, message: reason } });
  response.writeHead(status, {
    ...headers,
    "content-type": "application/json",
    "content-length": Buffer.byteLength(body),
  });
  response.write(body);
  // Closing on a client that is still sending resets the connection, and it would never read the refusal.
  finished(response.req.resume(), () => response.end());
}

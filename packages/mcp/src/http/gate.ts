import type { IncomingMessage } from "node:http";
import { bearerOf, foreignHeader } from "@crystal-tools/files";
import type { Caller, HttpOptions } from "./options.ts";
import type { Refusal } from "./refuse.ts";

export const MCP_PATH = "/mcp";

const NO_TOKEN: Refusal = {
  status: 401,
  reason: "The request needs a valid token, as the header Authorization: Bearer TOKEN.",
  headers: { "www-authenticate": "Bearer" },
};

/** Decides by the headers alone whose request this is, or why it is refused. */
export function admit(
  request: IncomingMessage,
  authenticate: HttpOptions["authenticate"],
  onLoopback: boolean,
  publicUrl: string | undefined,
): Caller | Refusal {
  const foreign = foreignHeader(request.headers, onLoopback, publicUrl);
  if (foreign) return { status: 403, reason: foreign };

  const caller = authenticate(bearerOf(request.headers));
  if (!caller) return NO_TOKEN;
  if (pathOf(request) !== MCP_PATH) return { status: 404, reason: `This server answers at ${MCP_PATH}.` };
  return request.method === "POST" ? caller : { status: 405, reason: "Use POST.", headers: { allow: "POST" } };
}

/** Without the query, or a slash at the end. */
export function pathOf({ url = "" }: IncomingMessage): string {
  return url.replace(/\/?(\?.*)?$/s, "");
}

// Most requests are one call in the protocol before 2026-07-28. The SDK's handler would take each through a `Request`, a
// `Response`, two web streams and a new server, which cost more than all our checks. Everything else still goes to it.
import type { IncomingMessage } from "node:http";
import { messageOf } from "@crystal-tools/files";
import type { NodeServerResponseLike } from "@modelcontextprotocol/node";
import {
  type CallToolRequestParams,
  classifyInboundRequest,
  INTERNAL_ERROR,
  isJsonContentType,
  type RequestId,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import type { OpenRequest } from "../tools/progress.ts";

const EVENTS = "text/event-stream";
const HEADERS = { "content-type": EVENTS, "cache-control": "no-cache, no-transform", "x-accel-buffering": "no" };
/** A gateway ends a response that stays silent. */
const KEEP_ALIVE_MS = 15_000;

/** The SDK has checks of its own for any other. */
const PLAIN_PARAMS = ["name", "arguments", "_meta"];

export interface OlderCall {
  readonly id: RequestId;
  readonly method: "tools/call";
  readonly params: CallToolRequestParams;
}

/** False for any request that the SDK would refuse, so that it words the refusal. */
export function isOlderCall({ headers }: IncomingMessage, body: unknown): body is OlderCall {
  const { method, id, params } = (body ?? {}) as Partial<OlderCall>;
  const version = headers["mcp-protocol-version"]?.toString();
  return (
    method === "tools/call" &&
    id !== undefined &&
    typeof params?.name === "string" &&
    Object.keys(params).every((key) => PLAIN_PARAMS.includes(key)) &&
    (version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version)) &&
    ["application/json", EVENTS].every((type) => headers.accept?.includes(type)) &&
    isJsonContentType(headers["content-type"]) &&
    classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body }).kind === "legacy"
  );
}

/** Streams the call's progress and its answer. A client that hangs up first cancels the call. */
export async function answerOlderCall(
  { id, stop }: { readonly id: RequestId; readonly stop: AbortController },
  reply: NodeServerResponseLike,
  run: (open: OpenRequest) => Promise<object>,
): Promise<void> {
  if (reply.destroyed) return;
  let isRunning = true;
  reply.on("close", () => isRunning && stop.abort());
  reply.writeHead(200, HEADERS);
  const keepAlive = setInterval(() => reply.write(": keepalive\n\n"), KEEP_ALIVE_MS).unref();
  const send = async (message: object): Promise<void> =>
    void reply.write(`event: message\ndata: ${JSON.stringify({ ...message, jsonrpc: "2.0" })}\n\n`);

  const answer = await run({ id, signal: stop.signal, notify: send }).then(
    (result) => ({ result, id }),
    (error: unknown) => ({ error: { code: INTERNAL_ERROR, message: messageOf(error) }, id }),
  );
  isRunning = false;
  clearInterval(keepAlive);
  // A reply to a cancelled call is an error to the client.
  if (!stop.signal.aborted) await send(answer);
  reply.end();
}

// Most requests are one call in the protocol before 2026-07-28. The SDK's handler would take each through a `Request`, a
// `Response` and two web streams, which cost more than all our checks of the call. Everything else still goes to it.
import type { IncomingMessage } from "node:http";
import type { NodeServerResponseLike } from "@modelcontextprotocol/node";
import {
  classifyInboundRequest,
  isJsonContentType,
  type JSONRPCRequest,
  type Server,
  SUPPORTED_PROTOCOL_VERSIONS,
  type Transport,
} from "@modelcontextprotocol/server";

const EVENTS = "text/event-stream";
const HEADERS = { "content-type": EVENTS, "cache-control": "no-cache, no-transform", "x-accel-buffering": "no" };
/** A gateway ends a response that stays silent. */
const KEEP_ALIVE_MS = 15_000;

/** False for any request that the SDK would refuse, so that it words the refusal. */
export function isOlderCall({ headers }: IncomingMessage, body: unknown): body is JSONRPCRequest {
  const { method, id } = (body ?? {}) as Partial<JSONRPCRequest>;
  const version = headers["mcp-protocol-version"]?.toString();
  return (
    method === "tools/call" &&
    id !== undefined &&
    (version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version)) &&
    ["application/json", EVENTS].every((type) => headers.accept?.includes(type)) &&
    isJsonContentType(headers["content-type"]) &&
    classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body }).kind === "legacy"
  );
}

/** Streams the call's progress and its answer. A client that hangs up first cancels the call. */
export async function answerOlderCall(
  server: Server,
  call: JSONRPCRequest,
  reply: NodeServerResponseLike,
): Promise<void> {
  let isOpen = true;
  const keepAlive = setInterval(() => reply.write(": keepalive\n\n"), KEEP_ALIVE_MS).unref();
  const end = (): void => {
    isOpen = false;
    clearInterval(keepAlive);
    reply.end();
  };
  const transport: Transport = {
    async start() {},
    async send(message) {
      if (!isOpen) return;
      reply.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
      if (!("method" in message)) end();
    },
    async close() {
      if (!isOpen) return;
      end();
      transport.onclose?.();
    },
  };
  reply.writeHead(200, HEADERS);
  await server.connect(transport);
  if (reply.destroyed) return transport.close();
  reply.on("close", () => void transport.close());
  transport.onmessage?.(call);
}

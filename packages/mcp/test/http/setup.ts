import http from "node:http";
import { text } from "node:stream/consumers";
import type { Host } from "@crystal-tools/host";
import { type HttpOptions, serveHttp } from "@crystal-tools/mcp/http";
import { onTestFinished } from "vitest";

const MODERN = "2026-07-28";
const _meta = {
  "io.modelcontextprotocol/protocolVersion": MODERN,
  "io.modelcontextprotocol/clientInfo": { name: "raw", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
};

/** Here a token is its holder's name. Ada and Eve are approvers. */
const authenticate: HttpOptions["authenticate"] = (name = "") =>
  ["ada", "eve", "bob"].includes(name) ? { id: name, name, approver: name !== "bob" } : undefined;

export async function serveOnHttp(host: Host, more: Partial<HttpOptions> = {}) {
  const server = await serveHttp(host, { name: "test", version: "1", port: 0, authenticate, ...more });
  onTestFinished(() => server.close());

  /** A request whose body is still to be written. */
  function open(token: string, headers: http.OutgoingHttpHeaders = {}) {
    const standing = {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    };
    const request = http.request(server.url, { method: "POST", agent: false, headers: { ...standing, ...headers } });
    const reply = new Promise<http.IncomingMessage>((resolve, reject) =>
      request.on("response", resolve).on("error", reject),
    ).then(async (response) => ({ status: response.statusCode, body: await text(response) }));
    reply.catch(() => {});
    onTestFinished(() => void request.destroy());
    return { request, reply };
  }

  /** A modern call of `echo`. `result` resolves to its result, or else its error. */
  function start(token: string, args: object = {}, retry: object = {}, headers: object = {}) {
    const routing = { "mcp-protocol-version": MODERN, "mcp-method": "tools/call", "mcp-name": "echo" };
    const { request, reply } = open(token, { ...routing, ...headers });
    const params = { name: "echo", arguments: args, _meta, ...retry };
    request.end(JSON.stringify({ jsonrpc: "2.0", id: 7, method: "tools/call", params }));
    const result = reply.then(({ body }) => JSON.parse(body).result ?? JSON.parse(body).error);
    result.catch(() => {});
    return { request, result };
  }

  const call = (...args: Parameters<typeof start>): Promise<any> => start(...args).result;
  return { server, open, start, call };
}

/** What a client adds to its call when it sends it again with an answer. */
export function answering({ requestState }: { requestState?: string }, decision: string, reason?: string) {
  return { requestState, inputResponses: { approval: { action: "accept", content: { decision, reason } } } };
}

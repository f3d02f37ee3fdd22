import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage, type ServerOptions, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { atMost, isLoopback } from "@crystal-tools/files";
import type { Host } from "@crystal-tools/host";
import { Endpoint, isSubscription } from "./endpoint.ts";
import { admit, MCP_PATH, pathOf } from "./gate.ts";
import type { HttpOptions, HttpServer } from "./options.ts";
import { refuse } from "./refuse.ts";

const GRACE_MS = 10_000;
const LAST_REPLIES_MS = 1000;
const REVOKED_CHECK_MS = 1000;

const TIMEOUTS: ServerOptions = {
  // For a request to arrive whole. A call may take as long as its tool allows.
  headersTimeout: 10_000,
  requestTimeout: 10_000,
  connectionsCheckingInterval: 1000,
  // Longer than the usual minute of a load balancer, which would else send a request as we close the connection.
  keepAliveTimeout: 75_000,
};

/**
 * Serves the host's active catalog to many callers over Streamable HTTP, each in a session of its own. Resolves once
 * it listens. Hosts that share a home may stand behind one load balancer.
 */
export async function serveHttp(host: Host, options: HttpOptions): Promise<HttpServer> {
  const server = createServer(TIMEOUTS).listen(options.port, options.hostname ?? "127.0.0.1");
  await once(server, "listening");
  const { address, family, port } = server.address() as AddressInfo;
  const endpoints = new Map<string, Endpoint>();
  const unanswered = new Set<ServerResponse>();
  const allAnswered = (): Promise<unknown> => Promise.allSettled([...unanswered].map((each) => once(each, "close")));
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);
  const revocations = setInterval(() => {
    for (const [id, endpoint] of endpoints) if (endpoint.checkRevoked()) endpoints.delete(id);
  }, REVOKED_CHECK_MS).unref();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!server.listening) {
      return refuse(response, { status: 503, reason: "The server is stopping.", headers: { connection: "close" } });
    }
    if (pathOf(request) === "/healthz") return void response.end("ok\n");
    if (options.inbox && /^\/inbox(\/|$)/.test(pathOf(request))) return options.inbox(request, response);
    const caller = admit(request, options.authenticate, isLoopback(address), host.config.crystalTools.approvals?.url);
    if ("status" in caller) return refuse(response, caller);

    if (!isSubscription(request)) unanswered.add(response.once("close", () => unanswered.delete(response)));
    const known = endpoints.get(caller.id);
    const endpoint = known && !known.isClosing ? known : new Endpoint(host, caller, options, shutdown.signal);
    endpoints.set(caller.id, endpoint);
    await endpoint.answer(request, response);
  }

  function onRequest(request: IncomingMessage, response: ServerResponse): void {
    answer(request, response).catch((error: Error) => {
      // A connection that ends in the middle of its body is no trouble of ours.
      if (request.readableAborted) return;
      options.onError?.(error);
      if (response.headersSent) response.destroy();
      else refuse(response, { status: 500, reason: "The server could not answer this request." });
    });
  }

  async function stop(): Promise<void> {
    server.close();
    shutdown.abort();
    await atMost(GRACE_MS, allAnswered());
    await Promise.all([...endpoints.values()].map((endpoint) => endpoint.close()));
    await atMost(LAST_REPLIES_MS, allAnswered());
    clearInterval(revocations);
    server.closeAllConnections();
  }

  // Left to itself, Node would invite the body of a request that we are about to refuse.
  server.on("request", onRequest).on("checkContinue", onRequest);
  server.on("error", (error) => options.onError?.(error));
  let stopping: Promise<void> | undefined;
  const close = (): Promise<void> => (stopping ??= stop());
  const url = `http://${family === "IPv6" ? `[${address}]` : address}:${port}${MCP_PATH}`;
  return { url, close, [Symbol.asyncDispose]: close };
}

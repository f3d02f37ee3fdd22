import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { ListenOptions, Socket } from "node:net";
import { allowsHost, type Environment } from "@crystal-tools/contract/runner";
import { ignore } from "../../system.ts";
import type { Confining } from "../backend.ts";
import { forward, type Route, tunnel } from "./forward.ts";
import { upstreamFor } from "./upstream.ts";

/** Each takes two of the host's descriptors, which one tool must not use up. */
const MAX_CONNECTIONS = 256;
const MAX_HOST_LENGTH = 260;

/** Serves one sandbox, for HTTP and `CONNECT`, until that ends. It reaches only that sandbox's hosts. */
export async function startProxy(address: ListenOptions, confining: Confining, hostEnv: Environment): Promise<Server> {
  const { sandbox, onRefused, cleanup } = confining;

  function route(scheme: "http" | "https", url: URL): Route | undefined {
    const port = Number(url.port || 80);
    if (allowsHost(sandbox.network, url.hostname, port)) {
      return { url, port, upstream: upstreamFor(scheme, url.hostname, port, hostEnv) };
    }
    onRefused(`${url.hostname.slice(0, MAX_HOST_LENGTH)}:${port}`);
    return undefined;
  }

  // An upload may take as long as the call does.
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    try {
      const url = new URL(request.url as string);
      if (url.protocol !== "http:") throw new Error("Use CONNECT for anything but HTTP.");
      const allowed = route("http", url);
      if (allowed) forward(request, response, allowed);
      else response.writeHead(403).end(`The sandbox does not allow ${url.host}.\n`);
    } catch (error) {
      response.writeHead(400).end(`${(error as Error).message}\n`);
    }
  });
  server.on("connect", (request, client, head) => {
    client.on("error", ignore).unshift(head);
    try {
      const allowed = route("https", new URL(`http://${request.url}`));
      if (allowed) tunnel(client, allowed);
      else client.resume().end("HTTP/1.1 403 Forbidden\r\n\r\n");
    } catch {
      client.resume().end("HTTP/1.1 400 Bad Request\r\n\r\n");
    }
  });

  const clients = new Set<Socket>();
  server.maxConnections = MAX_CONNECTIONS;
  server.on("connection", (client) => clients.add(client.unref().once("close", () => clients.delete(client))));
  cleanup.defer(() => {
    server.close();
    for (const client of clients) client.destroy();
  });
  // An idle server's sandbox must not keep the host alive.
  await once(server.listen({ ...address, exclusive: true }), "listening");
  return server.on("error", ignore).unref();
}

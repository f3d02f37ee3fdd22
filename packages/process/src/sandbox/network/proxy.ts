import { createServer, type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { badGateway, forward, join, whenGone } from "./forward.ts";
import type { Router } from "./router.ts";

/** A proxy for HTTP, upgrades and `CONNECT`, which connects only where the router says. */
export function createProxy(router: Router): Server {
  // An upload may take as long as the call does. A request with a body goes on without its upgrade, as HTTP allows.
  const options = { requestTimeout: 0, shouldUpgradeCallback: isBareUpgrade };
  const proxy = createServer(options, (request, response) => {
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    void serve(router, request, response, gone.signal);
  });
  proxy.on("upgrade", (request: IncomingMessage, client: Socket, head: Buffer) => {
    client.unshift(head);
    const signal = whenGone(client, () => undefined);
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    try {
      response.once("finish", () => client.resume().end()).assignSocket(client);
    } catch {
      // An earlier request on this connection is still being answered.
      return void client.destroy();
    }
    client.on("drain", () => response.emit("drain"));
    if (isBareUpgrade(request)) void serve(router, request, response, signal, client);
    else response.writeHead(400).end("An upgrade cannot have a body.\n");
  });
  proxy.on("connect", (request: IncomingMessage, client: Socket, head: Buffer) => {
    client.unshift(head);
    void tunnel(router, request.url as string, client);
  });
  // Otherwise Node drops the request of a client that has ended its side and waits for the reply.
  return Object.assign(proxy, { httpAllowHalfOpen: true });
}

async function serve(
  router: Router,
  request: IncomingMessage,
  response: ServerResponse,
  signal: AbortSignal,
  upgrading?: Socket,
): Promise<void> {
  const url = URL.parse(request.url as string);
  if (url?.protocol !== "http:") return void response.writeHead(400).end("Give an http: URL, or use CONNECT.\n");
  try {
    const route = await router.route(url, signal);
    if (route) forward(request, response, { url, route, server: await route.open(signal) }, upgrading);
    else response.writeHead(403).end(`The sandbox does not allow ${url.host}.\n`);
  } catch (error) {
    badGateway(response, url, error as Error);
  }
}

async function tunnel(router: Router, authority: string, client: Socket): Promise<void> {
  let server: Socket | undefined;
  const signal = whenGone(client, () => server);
  const refuse = (status: string): void => void client.resume().end(`HTTP/1.1 ${status}\r\n\r\n`);
  const url = URL.parse(`https://${authority}`);
  if (!url) return refuse("400 Bad Request");
  try {
    const route = await router.route(url, signal);
    if (!route) return refuse("403 Forbidden");
    server = await route.open(signal);
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    join(client, server);
  } catch {
    refuse("502 Bad Gateway");
  }
}

function isBareUpgrade({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] === undefined && !(Number(headers["content-length"]) > 0);
}

import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { StandIns } from "@crystal-tools/contract/runner";
import { badGateway, forward, join, whenGone } from "./forward.ts";
import type { Tunnel } from "./intercept.ts";
import { requestServer } from "./request-server.ts";
import type { Router } from "./router.ts";

/** A proxy for HTTP, upgrades and `CONNECT`, which connects only where the router says. */
export function createProxy(router: Router): Server {
  const proxy = requestServer((...asked) => serve(router, ...asked));
  return proxy.on("connect", (request: IncomingMessage, client: Socket, head: Buffer) => {
    client.unshift(head);
    void tunnel(router, request.url as string, client);
  });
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
    if (!route) return void response.writeHead(403).end(`The sandbox does not allow ${url.host}.\n`);
    forward(request, response, { url, route, server: await route.open(signal), standIns: route.standIns }, upgrading);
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
    carry({ url, route, client, server, signal }, route.standIns).catch(() => client.destroy());
  } catch {
    refuse("502 Bad Gateway");
  }
}

/** Passes an open connection on untouched, unless `standIns` are given because a secret may go its way. */
export async function carry(opened: Tunnel, standIns: StandIns | undefined): Promise<void> {
  if (standIns) await (await import("./intercept.ts")).intercept(opened, standIns);
  else join(opened.client, opened.server);
}

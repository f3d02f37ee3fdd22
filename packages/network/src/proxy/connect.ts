import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { connect, isIP, type Socket } from "node:net";
import querystring from "node:querystring";
import type { Environment } from "@crystal-tools/contract/runner";
import { addressOf } from "./address.ts";
import { proxyFor } from "./settings.ts";
import { socksConnect } from "./socks.ts";

/** How to send an HTTP request to one origin. */
export interface Route {
  /** A connection on which to write the request, with TLS done if the origin has it. */
  open(signal?: AbortSignal): Promise<Socket>;
  /** Goes before the request's path: the origin, where an HTTP proxy forwards the request, and else `""`. */
  readonly prefix: string;
  /** To add to the request, for such a proxy. */
  readonly headers: Readonly<Record<string, string>>;
}

export function routeTo(url: URL, env: Environment): Route {
  const proxy = proxyFor(url, env);
  // Many HTTP proxies tunnel only to port 443.
  if (proxy && url.protocol === "http:" && !isSocks(proxy)) {
    return { open: (signal) => openServer(proxy, {}, signal), prefix: url.origin, headers: loginHeaders(proxy) };
  }
  return { open: (signal) => openServer(url, env, signal), prefix: "", headers: {} };
}

/**
 * A bare connection to the host and port of `url`, through the proxy that `env` names for it. It speaks no TLS, and
 * stays writable when the server has ended its side. `signal` destroys it at any time.
 */
export async function openConnection(url: URL, env: Environment, signal?: AbortSignal): Promise<Socket> {
  const proxy = proxyFor(url, env);
  if (!proxy) return ready(connect({ ...addressOf(url), allowHalfOpen: true, ...TUNING, signal }), "connect");
  const socket = await openServer(proxy, {}, signal);
  try {
    await (isSocks(proxy) ? socksConnect(socket, addressOf(url), loginOf(proxy)) : httpConnect(socket, url, proxy));
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

const TUNING = { noDelay: true, keepAlive: true, keepAliveInitialDelay: 60_000 };

async function openServer(url: URL, env: Environment, signal: AbortSignal | undefined): Promise<Socket> {
  const socket = await openConnection(url, env, signal);
  return url.protocol === "https:" ? startTls(socket, url) : socket;
}

/** Rejects unless the server at the other end proves to be that of `url`. */
export async function startTls(socket: Socket, url: URL): Promise<Socket> {
  const tls = await import("node:tls");
  const { host } = addressOf(url);
  const servername = isIP(host) ? undefined : host.replace(/\.$/, "");
  return ready(tls.connect({ socket, host, servername, ALPNProtocols: ["http/1.1"] }), "secureConnect");
}

async function ready(socket: Socket, event: string): Promise<Socket> {
  // An error between two of the socket's users must not end the process.
  socket.on("error", () => {});
  await once(socket, event);
  return socket;
}

async function httpConnect(socket: Socket, url: URL, proxy: URL): Promise<void> {
  const path = `${url.hostname}:${addressOf(url).port}`;
  const headers = { Host: path, ...loginHeaders(proxy) };
  // An `import` of this module would also load Node's own undici.
  const { request } = process.getBuiltinModule("node:http");
  const asked = request({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
  const [{ statusCode }, , head] = (await once(asked, "connect")) as [IncomingMessage, Socket, Buffer];
  if (statusCode !== 200) throw new Error(`The proxy answered ${statusCode} when asked for a tunnel to ${path}.`);
  socket.unshift(head);
}

const isSocks = (proxy: URL): boolean => proxy.protocol.startsWith("socks");

function loginOf({ username, password }: URL): string[] | undefined {
  return username || password ? [username, password].map((part) => querystring.unescape(part)) : undefined;
}

function loginHeaders(proxy: URL): Record<string, string> {
  const login = loginOf(proxy);
  return login ? { "Proxy-Authorization": `Basic ${Buffer.from(login.join(":")).toString("base64")}` } : {};
}

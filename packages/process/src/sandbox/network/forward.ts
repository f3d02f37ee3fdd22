import * as http from "node:http";
import type { Socket } from "node:net";
import { pipeline } from "node:stream";
import type { RequestHead, StandIns } from "@crystal-tools/contract/runner";
import type { Route } from "@crystal-tools/network/internal";
import { ignore } from "../../system.ts";

/** These describe one connection, so a proxy does not pass them on. Node has answered `Expect`, and frames the body again. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|upgrade|host|expect)$/i;

/** Node's own limit of 16 KiB is less than other clients and servers take. */
export const MAX_HEADER_BYTES: number = 256 * 1024;

type Headers = RequestHead["headers"];

/** A request that was allowed, with the connection that its route gave, or an agent that keeps one. */
export interface Allowed {
  readonly url: URL;
  readonly route: Route;
  readonly server: Socket | http.Agent;
  /** Given if a secret may go to this server. */
  readonly standIns?: StandIns;
}

/** Passes one request on. If it asks for an upgrade, `client` is its connection, which the HTTP server has let go. */
export function forward(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  allowed: Allowed,
  client?: Socket,
): void {
  const { url, standIns } = allowed;
  if (standIns && !isMeantFor(url, request)) {
    return void response.writeHead(421).end(`This connection is to ${url.host}, and the request names another host.\n`);
  }
  let outgoing: http.ClientRequest;
  try {
    outgoing = send(request, allowed, client !== undefined);
  } catch (error) {
    return badGateway(response, url, error as Error);
  }
  outgoing.once("response", (answer) => {
    try {
      const headers = endToEnd(answer.rawHeaders);
      const shown = standIns?.conceal(headers) ?? headers;
      response.writeHead(answer.statusCode as number, answer.statusMessage, lengthLast(shown).flat());
      sendHead(response);
      pipeline(answer, response, ignore);
    } catch (error) {
      outgoing.destroy(error as Error);
    }
  });
  // A program knows what to do when a connection that was kept turns out to be closed.
  outgoing.on("error", (error) => (outgoing.reusedSocket ? response.destroy() : badGateway(response, url, error)));
  sendHead(outgoing);
  if (!client) return void request.pipe(outgoing);

  // Only now may bytes pass freely. Before that, the host's own proxy would take them for requests that nobody judged.
  outgoing.end().once("upgrade", ({ rawHeaders }, server, head) => {
    const lines = rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `));
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`, "latin1");
    server.unshift(head);
    join(client, server);
  });
}

/** One address may serve many sites, and would hand a secret to whichever the request named. */
function isMeantFor({ protocol, origin }: URL, { url = "", headersDistinct }: http.IncomingMessage): boolean {
  const hosts = (headersDistinct.host ?? []).map((host) => `${protocol}//${host}`);
  return [...hosts, ...(url.startsWith("/") ? [] : [url])].every((named) => URL.parse(named)?.origin === origin);
}

function send(request: http.IncomingMessage, allowed: Allowed, isUpgrade: boolean): http.ClientRequest {
  const { url, route, server, standIns } = allowed;
  const { method = "" } = request;
  const target = (request.url as string).replace(/^https?:\/\/[^/?]*\/?/i, "/");
  const given = { target, headers: endToEnd(request.rawHeaders) };
  // The answer to a TRACE is the request itself.
  const head = standIns && method !== "TRACE" ? standIns.fill(url, given) : given;
  // The name that was judged is the one that the server sees.
  const headers = ["Host", url.host, ...[...lengthLast(head.headers), ...Object.entries(route.headers)].flat()];
  if (isUpgrade) headers.push("Connection", "Upgrade", "Upgrade", request.headers.upgrade as string);
  // Node would send an empty body in chunks, which some servers refuse.
  const isFramed = "content-length" in request.headers || "transfer-encoding" in request.headers;
  if (!isFramed && !/^(GET|HEAD|DELETE|OPTIONS|TRACE)$/.test(method)) headers.push("Content-Length", "0");
  const over = server instanceof http.Agent ? { agent: server } : { createConnection: () => server };
  return http.request({ method, path: route.prefix + head.target, headers, maxHeaderSize: MAX_HEADER_BYTES, ...over });
}

/** `flushHeaders` would encode each byte above 127 again, as UTF-8. */
function sendHead(message: http.OutgoingMessage): void {
  message.write("", "latin1");
}

/** Node decodes a `Content-Disposition` that follows a `Content-Length`, and then refuses a file's name that is not Latin. */
function lengthLast(headers: Headers): Headers {
  const rank = ([name]: Headers[number]): number => Number(name.toLowerCase() === "content-length");
  return headers.toSorted((one, other) => rank(one) - rank(other));
}

export function badGateway(response: http.ServerResponse, url: URL, error: Error): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(502, "Bad Gateway").end(`Cannot reach ${url.host}: ${error.message}\n`);
}

/** Carries bytes both ways. Each direction ends by itself, so a reply still arrives after a half-close. */
export function join(client: Socket, server: Socket): void {
  server.on("error", () => client.destroy());
  client.pipe(server).pipe(client);
}

/** Aborts once a client has gone, and all that it sent has been passed on to `server`. */
export function whenGone(client: Socket, server: () => Socket | undefined): AbortSignal {
  const gone = new AbortController();
  client.on("error", ignore).once("close", () => {
    const far = server();
    if (far?.writableEnded && !far.writableFinished) far.unref().once("finish", () => gone.abort());
    else gone.abort();
  });
  return gone.signal;
}

function endToEnd(raw: readonly string[]): Headers {
  return raw.flatMap((name, at): Headers => (at % 2 || HOP_BY_HOP.test(name) ? [] : [[name, raw[at + 1] as string]]));
}

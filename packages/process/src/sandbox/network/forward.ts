import * as http from "node:http";
import type { Socket } from "node:net";
import { pipeline } from "node:stream";
import type { Route } from "@crystal-tools/network/internal";
import { ignore } from "../../system.ts";

/** These describe one connection, so a proxy does not pass them on. Node frames the body again by its own headers. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|upgrade|host)$/i;

/** A request that was allowed, with the connection that its route gave. */
export interface Allowed {
  readonly url: URL;
  readonly route: Route;
  readonly server: Socket;
}

/** Passes one request on. If it asks for an upgrade, `client` is its connection, which the HTTP server has let go. */
export function forward(
  request: http.IncomingMessage,
  response: http.ServerResponse,
  { url, route, server }: Allowed,
  client?: Socket,
): void {
  // The name that was judged is the one that the server sees.
  const headers = ["Host", url.host, ...endToEnd(request.rawHeaders), ...Object.entries(route.headers).flat()];
  if (client) headers.push("Connection", "Upgrade", "Upgrade", request.headers.upgrade as string);
  const path = route.prefix + (request.url as string).replace(/^http:\/\/[^/?]*\/?/i, "/");
  const outgoing = http.request({ method: request.method, path, headers, createConnection: () => server });
  outgoing.once("response", (answer) => {
    try {
      response.writeHead(answer.statusCode as number, answer.statusMessage, endToEnd(answer.rawHeaders));
      pipeline(answer, response, ignore);
    } catch (error) {
      outgoing.destroy(error as Error);
    }
  });
  outgoing.on("error", (error) => badGateway(response, url, error));
  if (!client) return void request.pipe(outgoing);

  // Only now may bytes pass freely. Before that, the host's own proxy would take them for requests that nobody judged.
  outgoing.end().once("upgrade", ({ rawHeaders }, _, head) => {
    const lines = rawHeaders.map((text, index) => (index % 2 ? `${text}\r\n` : `${text}: `));
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`, "latin1");
    server.unshift(head);
    join(client, server);
  });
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

function endToEnd(raw: readonly string[]): string[] {
  return raw.filter((_, index) => !HOP_BY_HOP.test(raw[index - (index % 2)] as string));
}

import * as http from "node:http";
import * as https from "node:https";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { urlToHttpOptions } from "node:url";
import { ignore } from "../../system.ts";

/** Where an allowed request goes, and the host's own proxy if it must pass through one. */
export interface Route {
  readonly url: URL;
  readonly port: number;
  readonly upstream: URL | undefined;
}

/** These describe one connection, so a proxy does not pass them on. Node frames the body again by its own headers. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|upgrade|host)$/i;

export function forward(request: http.IncomingMessage, response: http.ServerResponse, route: Route): void {
  const { url, upstream } = route;
  // The name that was judged is the one that the server sees.
  const headers = ["Host", url.host, ...endToEnd(request.rawHeaders)];
  const path = (request.url as string).replace(/^http:\/\/[^/?]*\/?/i, "/");
  const outgoing = upstream
    ? requestVia(upstream, request.method, url.origin + path, headers)
    : http.request(url.origin, { method: request.method, path, headers, agent: false });
  outgoing.once("response", (answer) => {
    try {
      response.writeHead(answer.statusCode as number, answer.statusMessage, endToEnd(answer.rawHeaders));
      pipeline(answer, response, ignore);
    } catch (error) {
      outgoing.destroy(error as Error);
    }
  });
  outgoing.on("error", (error) => {
    if (response.headersSent) response.destroy();
    else response.writeHead(502, "Bad Gateway").end(`Cannot reach ${url.host}: ${error.message}\n`);
  });
  response.once("close", () => outgoing.destroy());
  request.pipe(outgoing);
}

export function tunnel(client: Duplex, { url, port, upstream }: Route): void {
  let joined = false;
  const join = (server: Duplex): void => {
    joined = true;
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    server.on("error", () => client.destroy());
    client.once("close", () => server.destroy());
    client.pipe(server).pipe(client);
  };
  const fail = (): void => {
    if (!joined) client.resume().end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
  };

  const authority = `${url.hostname}:${port}`;
  const attempt = upstream
    ? requestVia(upstream, "CONNECT", authority, ["Host", authority]).end()
    : connect({ host: urlToHttpOptions(url).hostname as string, port, allowHalfOpen: true, noDelay: true });
  client.once("close", () => attempt.destroy());
  attempt.on("error", fail).once("connect", (answer?: http.IncomingMessage, server?: Duplex, head?: Buffer) => {
    if (!server) return join(attempt as Duplex);
    if (answer?.statusCode === 200) {
      server.unshift(head);
      return join(server);
    }
    server.destroy();
    fail();
  });
}

function requestVia(proxy: URL, method: string | undefined, path: string, headers: string[]): http.ClientRequest {
  const { auth } = urlToHttpOptions(proxy);
  const credentials = auth ? ["Proxy-Authorization", `Basic ${Buffer.from(auth).toString("base64")}`] : [];
  const options = { method, path, headers: [...headers, ...credentials], agent: false };
  return (proxy.protocol === "https:" ? https : http).request(proxy.origin, options);
}

function endToEnd(raw: readonly string[]): string[] {
  return raw.filter((_, index) => !HOP_BY_HOP.test(raw[index - (index % 2)] as string));
}

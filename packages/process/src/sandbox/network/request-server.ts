import { createServer, type IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { MAX_HEADER_BYTES, whenGone } from "./forward.ts";

/** `signal` aborts once nobody waits for the response. `upgrading` is the connection of a request for an upgrade. */
type Serve = (request: IncomingMessage, response: ServerResponse, signal: AbortSignal, upgrading?: Socket) => unknown;

/** Reads a program's requests, those for an upgrade too. */
export function requestServer(serve: Serve): Server {
  // An upload may take as long as the call does. A request with a body goes on without its upgrade, as HTTP allows.
  const options = { requestTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES, shouldUpgradeCallback: isBareUpgrade };
  const server = createServer(options, (request, response) => {
    const gone = new AbortController();
    response.once("close", () => gone.abort());
    serve(request, response, gone.signal);
  });
  server.on("upgrade", (request: IncomingMessage, client: Socket, head: Buffer) => {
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
    if (isBareUpgrade(request)) serve(request, response, signal, client);
    else response.writeHead(400).end("An upgrade cannot have a body.\n");
  });
  // Otherwise Node drops the request of a client that has ended its side and waits for the reply.
  return Object.assign(server, { httpAllowHalfOpen: true });
}

function isBareUpgrade({ headers }: IncomingMessage): boolean {
  return headers["transfer-encoding"] === undefined && !(Number(headers["content-length"]) > 0);
}

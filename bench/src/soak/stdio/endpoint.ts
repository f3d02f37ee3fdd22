import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Endpoint extends Disposable {
  readonly origin: string;
}

const answer: RequestListener = (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
  if (pathname === "/echo") response.end(searchParams.get("text"));
  else if (pathname === "/reset") request.socket.resetAndDestroy();
  else if (pathname === "/circle") response.writeHead(302, { location: request.url }).end();
  else if (pathname === "/flood") response.end(Buffer.alloc(20e6, "y"));
  // Anything else stalls.
};

/** The loopback server that the HTTP tools call. */
export async function startEndpoint(): Promise<Endpoint> {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

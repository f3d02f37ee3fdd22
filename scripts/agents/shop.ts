import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** An API on loopback whose one page is over 20,000 characters of JSON, with a link to the next. */
export async function startShop(): Promise<Disposable & { readonly origin: string }> {
  const page = JSON.stringify({ items: Array.from({ length: 750 }, (_, id) => ({ id, name: `item ${id}` })) });
  const headers = { "content-type": "application/json", link: '</items?page=2>; rel="next"' };
  const server = createServer((_, response) => response.writeHead(200, headers).end(page)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

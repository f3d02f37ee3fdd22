import { Agent } from "node:http";
import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";
import type { StandIns } from "@crystal-tools/contract/runner";
import { addressOf, type Route, startTls } from "@crystal-tools/network/internal";
import { ignore } from "../../system.ts";
import { authority } from "../stand-ins/authority.ts";
import { forward, join } from "./forward.ts";
import { requestServer } from "./request-server.ts";

const TLS_HANDSHAKE = 0x16;
/** Node's `fetch` asks for a tunnel even for plain HTTP. */
const REQUEST_LINE = /^[A-Z]+ \//;

/** A tunnel that has just been opened to a host to which a secret may go. */
export interface Tunnel {
  readonly url: URL;
  readonly route: Route;
  readonly client: Socket;
  readonly server: Socket;
  /** Aborts once the client has gone. */
  readonly signal: AbortSignal;
}

/** Takes a tunnel over, to put values in its requests. What could carry none passes untouched. */
export async function intercept(tunnel: Tunnel, standIns: StandIns): Promise<void> {
  const { url, client, server } = tunnel;
  const first = await firstBytes(tunnel);
  if (first[0] === TLS_HANDSHAKE) {
    const secureContext = await (await authority()).contextFor(addressOf(url).host.replace(/\.$/, ""));
    if (client.destroyed) return;
    const inner = new TLSSocket(client, { isServer: true, secureContext, ALPNProtocols: ["http/1.1", "http/1.0"] });
    return serve({ ...tunnel, client: inner.on("error", ignore) }, standIns);
  }
  const plain = new URL(`http://${url.hostname}:${addressOf(url).port}`);
  if (standIns.covers(plain) && REQUEST_LINE.test(first.toString("latin1"))) serve({ ...tunnel, url: plain }, standIns);
  else if (server.destroyed) client.destroy();
  else join(client, server);
}

/** What the client says first, which stays unread. It is empty if the server speaks first. */
function firstBytes({ client, server }: Tunnel): Promise<Buffer> {
  if (client.destroyed || server.destroyed) return Promise.resolve(Buffer.alloc(0));
  return new Promise((resolve) => {
    const peek = (): void => {
      for (const side of [client, server]) side.off("readable", peek).off("close", peek);
      const bytes: Buffer | null = client.read();
      if (bytes) client.unshift(bytes);
      resolve(bytes ?? Buffer.alloc(0));
    };
    for (const side of [client, server]) side.on("readable", peek).on("close", peek);
  });
}

/** Passes a connection's requests on in turn, over one connection to the server for as long as that keeps it. */
function serve({ url, route, client, server, signal }: Tunnel, standIns: StandIns): void {
  async function prove(bare: Socket): Promise<Socket> {
    // So that the agent lets go of a connection that the server has ended.
    bare.allowHalfOpen = false;
    return url.protocol === "https:" ? startTls(bare, url) : bare;
  }
  // The two handshakes run at once. If the server's fails, the first request is told why.
  let first: Promise<Socket> | undefined = prove(server);
  first.catch(ignore);

  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  agent.createConnection = (_, give) => {
    const reopen = (): Promise<Socket> => route.open(signal).then(prove);
    const next = first?.then((socket) => (socket.writable ? socket : reopen())) ?? reopen();
    first = undefined;
    next.then(
      (socket) => give?.(null, socket),
      (error: Error) => give?.(error, server),
    );
    return undefined;
  };

  const requests = requestServer((request, response, _, upgrading) => {
    const pass = (): void => forward(request, response, { url, route, server: agent, standIns }, upgrading);
    // A response gets its socket once the one before it is out.
    if (response.socket) pass();
    else response.once("socket", pass);
  });
  Object.assign(requests, { keepAliveTimeout: 0 }).emit("connection", client);
}

import { once } from "node:events";
import type { ListenOptions, Server, Socket } from "node:net";
import { ignore } from "../../system.ts";

/** Each takes two of the host's descriptors, which one tool must not use up. */
const MAX_CONNECTIONS = 256;

/** The servers by which one sandbox reaches the host. They and their connections end with it. */
export class Listeners {
  readonly clients: Set<Socket> = new Set();
  readonly #servers = new Set<Server>();
  #isClosed = false;

  constructor(cleanup: DisposableStack) {
    cleanup.defer(() => {
      this.#isClosed = true;
      for (const server of this.#servers) server.close();
      for (const client of this.clients) client.destroy();
    });
  }

  async listen(server: Server, address: ListenOptions): Promise<void> {
    if (this.#isClosed) throw new Error("the sandbox has ended");
    this.#servers.add(server.once("close", () => this.#servers.delete(server)));
    server.maxConnections = MAX_CONNECTIONS;
    server.on("connection", (client) => {
      this.clients.add(client.unref().once("close", () => this.clients.delete(client)));
    });
    await once(server.listen({ ...address, exclusive: true }), "listening");
    // An idle server's sandbox must not keep the host alive.
    server.on("error", ignore).unref();
  }
}

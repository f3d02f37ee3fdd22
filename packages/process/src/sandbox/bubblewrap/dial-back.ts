import { createServer, type Socket } from "node:net";
import { ignore } from "../../system.ts";
import type { Listeners } from "../network/listen.ts";

/** Only a program that has stopped the loop inside makes a dial wait this long. */
const PATIENCE_MS = 10_000;
/** Requests can be pipelined, so the proxy's own limit does not bound these. */
const MAX_DIALS = 256;

/**
 * Connects the proxy to a server inside the sandbox. A loop in there reads `ID ADDRESS:PORT`, and joins that server to
 * the socket `dial-ID`, or else answers with the ID. So the host never connects to a path that the program could replace.
 */
export class DialBack {
  /** Dials that are being made, or whose connection is open. */
  active = 0;
  readonly #folder: string;
  readonly #listeners: Listeners;
  readonly #waiting = new Map<string, () => void>();
  #loop: Socket | undefined;
  #lastId = 0;

  constructor(folder: string, listeners: Listeners) {
    this.#folder = folder;
    this.#listeners = listeners;
  }

  attach(loop: Socket): void {
    this.#loop = loop.unref().setEncoding("latin1");
    loop.on("data", (ids: string) => ids.split("\n").forEach((id) => this.#waiting.get(id)?.()));
    loop.once("close", () => this.#waiting.forEach((giveUp) => giveUp()));
  }

  async dial(address: string, port: number): Promise<Socket | undefined> {
    if (this.active === MAX_DIALS) throw new Error("too many connections are open");
    this.active++;
    let socket: Socket | undefined;
    try {
      socket = await this.#ask(`${address}:${port}`);
      return socket?.once("close", () => this.active--);
    } finally {
      if (!socket) this.active--;
    }
  }

  async #ask(authority: string): Promise<Socket | undefined> {
    const id = String(++this.#lastId);
    const { promise, resolve } = Promise.withResolvers<Socket | undefined>();
    const server = createServer({ allowHalfOpen: true }, (socket) => resolve(socket.on("error", ignore)));
    await this.#listeners.listen(server, { path: `${this.#folder}/dial-${id}` });
    server.maxConnections = 1;
    const giveUp = (): void => resolve(undefined);
    const timer = setTimeout(giveUp, PATIENCE_MS).unref();
    this.#waiting.set(id, giveUp);
    if (this.#loop?.writable) this.#loop.write(`${id} ${authority}\n`);
    else giveUp();
    const socket = await promise;
    clearTimeout(timer);
    this.#waiting.delete(id);
    server.close();
    return socket;
  }
}

import type { Writable } from "node:stream";
import { MIB } from "../wire/limits.ts";

/** Enough that a client which writes many requests before it reads any reply is seldom made to wait. */
const MAX_UNREAD_BYTES = 4 * MIB;

/** The messages on their way to the client. It takes any number, and tells when it is time to stop making them. */
export class Outbox {
  readonly #output: Writable;
  #room: PromiseWithResolvers<void> | undefined;
  #open = true;

  constructor(output: Writable, onBroken: () => void) {
    // The error listener outlasts the connection: a write under way may still fail, and unheard that is a crash.
    this.#output = output.on("error", onBroken).on("drain", this.#release);
  }

  get isFull(): boolean {
    return this.#open && this.#output.writableNeedDrain && this.#output.writableLength > MAX_UNREAD_BYTES;
  }

  /** Resolves at once unless it is full, and otherwise when the client has read it all or has gone. */
  async room(): Promise<void> {
    if (!this.isFull) return;
    this.#room ??= Promise.withResolvers();
    await this.#room.promise;
  }

  write(message: object): void {
    if (this.#open) this.#output.write(`${JSON.stringify(message)}\n`);
  }

  close(): void {
    this.#open = false;
    this.#output.off("drain", this.#release);
    this.#release();
  }

  readonly #release = (): void => {
    this.#room?.resolve();
    this.#room = undefined;
  };
}

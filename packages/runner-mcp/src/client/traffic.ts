import { setImmediate, setTimeout } from "node:timers/promises";
import type { JSONRPCMessage } from "@modelcontextprotocol/client";

const WINDOW_MS = 10_000;
const MAX_UNREQUESTED = 10_000;
const MAX_PAUSED_MS = 5000;
/** The time that each thing is given: a few times what handling it takes, so that most is left for other calls. */
const MS_PER_MESSAGE = 0.2;
const MS_PER_LINE = 0.05;
const CHARACTERS_PER_MS = 20_000;
/** How far a server may run ahead of that pace before reading pauses. */
const BURST_MS = 10;

/** Paces what a server sends besides its answers, and says when that is a flood. */
export class Traffic {
  readonly #onFlood: (why: string) => void;
  /** The SDK gives each request's id as its progress token too. */
  readonly #awaited = new Set<unknown>();
  readonly #unrequested = new RecentTotal();
  readonly #paused = new RecentTotal();
  /** The time that has been given out since reading last paused or was idle. */
  #burst = { from: 0, until: 0 };
  #givenSincePause = 0;

  /** The reason follows "The MCP server". */
  constructor(onFlood: (why: string) => void) {
    this.#onFlood = onFlood;
  }

  sent(message: JSONRPCMessage): void {
    if (!("method" in message)) return;
    if ("id" in message) this.#awaited.add(message.id);
    else if (message.method === "notifications/cancelled") this.forget(message.params?.requestId);
  }

  /** No answer to this request will come. */
  forget(id: unknown): void {
    this.#awaited.delete(id);
  }

  /** `length` is in characters, and is asked for only if it matters. */
  heard(message: JSONRPCMessage, length: () => number): void {
    const isCall = "method" in message;
    if (!isCall && this.#awaited.delete(Number(message.id))) return;
    this.#give(MS_PER_MESSAGE, length());
    const isProgress = isCall && message.method === "notifications/progress";
    if (isProgress && this.#awaited.has(message.params?.progressToken)) return;
    if (this.#unrequested.add(1) > MAX_UNREQUESTED) {
      this.#onFlood("sent over 10,000 messages in 10 seconds that nobody asked for, and was ended");
    }
  }

  /** Hears of text that is no message. */
  passedOver(length: number): void {
    this.#give(MS_PER_LINE, length);
  }

  /** What to wait for before reading on, if anything. */
  pause(): Promise<void> | undefined {
    const { from, until } = this.#burst;
    const ahead = until - performance.now();
    if (ahead < BURST_MS && this.#givenSincePause < BURST_MS) return undefined;
    this.#givenSincePause = 0;
    // A slow or busy host never gets ahead of the pace, and must still let other calls have a turn.
    if (ahead < BURST_MS) return setImmediate();
    this.#burst = { from: until, until };
    if (this.#paused.add(until - from) > MAX_PAUSED_MS) {
      this.#onFlood("sent more than could be read for 5 seconds, and was ended");
    }
    // A busy host wakes late. That counts as paused too, but a stall of ours must not end the server.
    return setTimeout(ahead).then(() => void this.#paused.add(Math.min(performance.now() - until, ahead)));
  }

  #give(ms: number, length: number): void {
    const now = performance.now();
    if (this.#burst.until < now) this.#burst = { from: now, until: now };
    const given = ms + length / CHARACTERS_PER_MS;
    this.#burst.until += given;
    this.#givenSincePause += given;
  }
}

/** The sum of what was added in the last ten seconds, to a tenth of a second. */
class RecentTotal {
  readonly #byTenth = new Map<number, number>();
  #total = 0;

  add(amount: number): number {
    const now = Math.floor(performance.now() / 100);
    for (const [tenth, added] of this.#byTenth) {
      if (now - tenth < WINDOW_MS / 100) break;
      this.#byTenth.delete(tenth);
      this.#total -= added;
    }
    this.#byTenth.set(now, (this.#byTenth.get(now) ?? 0) + amount);
    return (this.#total += amount);
  }
}

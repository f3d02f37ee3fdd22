import { ask } from "./host.ts";
import { actFor, currentOwner, runCallback } from "./owner.ts";

type Callback = (...args: unknown[]) => void;

const LONGEST_DELAY_MS = 2 ** 31 - 1;
const active = new Map<number, Timer>();
let lastId = 0;

/** Like Node's. Nothing keeps an isolate alive, so `ref` and `unref` have nothing to do. */
class Timer {
  readonly #id = ++lastId;
  readonly #owner: number;
  readonly #run: () => void;
  readonly #delayMs: number;
  readonly #repeats: boolean;

  constructor(callback: Callback, args: unknown[], delayMs: number, repeats: boolean, owner = currentOwner()) {
    if (typeof callback !== "function") throw new TypeError("A timer's callback must be a function.");
    this.#owner = owner;
    this.#run = () => callback.apply(this, args);
    this.#delayMs = delayMs;
    this.#repeats = repeats;
    this.refresh();
  }

  static fire(timer: Timer): void {
    actFor(timer.#owner);
    // Set again only now, so that an isolate that is busy does not pile up ticks.
    if (timer.#repeats) timer.refresh();
    else active.delete(timer.#id);
    runCallback(timer.#run);
  }

  refresh(): this {
    active.set(this.#id, this);
    ask("setTimer", this.#id, this.#delayMs);
    return this;
  }

  close(): this {
    clear(this);
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  hasRef(): boolean {
    return true;
  }

  [Symbol.toPrimitive](): number {
    return this.#id;
  }
}

export function fireTimer(id: number): void {
  const timer = active.get(id);
  if (timer) Timer.fire(timer);
}

function delayOf(given: unknown): number {
  const delay = Number(given);
  return delay >= 1 && delay <= LONGEST_DELAY_MS ? delay : 1;
}

function clear(timer: unknown): void {
  if (active.delete(Number(timer))) ask("clearTimer", Number(timer));
}

export const timers = {
  setTimeout: (run: Callback, delay?: number, ...args: unknown[]): object =>
    new Timer(run, args, delayOf(delay), false),
  setInterval: (run: Callback, delay?: number, ...args: unknown[]): object =>
    new Timer(run, args, delayOf(delay), true),
  setImmediate: (run: Callback, ...args: unknown[]): object => new Timer(run, args, 0, false),
  clearTimeout: (timer: unknown): void => clear(timer),
  clearInterval: (timer: unknown): void => clear(timer),
  clearImmediate: (timer: unknown): void => clear(timer),
};

export function queueMicrotask(callback: () => void): void {
  void Promise.resolve().then(() => runCallback(callback));
}

/** Runs the callback soon, in an entry that belongs to this work. */
export function onTurnOf(owner: number, callback: () => void): object {
  return new Timer(callback, [], 0, false, owner);
}

/** Lets other calls, timers and an abort in. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => timers.setImmediate(() => resolve()));
}

import { setImmediate } from "node:timers/promises";
import { Countdown } from "@crystal-tools/files";

/** Under the one second that is promised, to leave time for reading the arguments and wording the answer. */
const BUDGET_MS = 700;
/** How long validation may hold the event loop at a stretch. */
export const SLICE_MS = 10;
/** The most that one stretch counts for. Anything longer means that this process was not running. */
const LONGEST_STRETCH_MS = 50;

export class OutOfTime extends Error {}

/** The time that is left for validating one value. Waiting for a turn does not count. */
export class Budget {
  /** Whose value it is. Callers take turns at slow checks. */
  readonly caller: unknown;
  #left = BUDGET_MS;
  #sliceStart = performance.now();

  constructor(caller?: unknown) {
    this.caller = caller;
  }

  /** Spends what is left on work elsewhere, which starts now. Rejects with `OutOfTime` unless that ends first. */
  async during<T>(work: Promise<T>): Promise<T> {
    const outOfTime = Promise.withResolvers<never>();
    const countdown = new Countdown(this.#left, () => outOfTime.reject(new OutOfTime()));
    try {
      return await Promise.race([work, outOfTime.promise]);
    } finally {
      this.#left = countdown.stop();
    }
  }

  /** Await this between small steps. It lets others run whenever a slice is used up. */
  pause(): Promise<void> | undefined {
    const elapsed = performance.now() - this.#sliceStart;
    if (elapsed < SLICE_MS) return undefined;
    this.#left -= Math.min(elapsed, LONGEST_STRETCH_MS);
    if (this.#left < 0) throw new OutOfTime();
    return setImmediate().then(() => {
      this.#sliceStart = performance.now();
    });
  }
}

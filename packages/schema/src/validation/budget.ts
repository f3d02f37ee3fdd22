import { setImmediate } from "node:timers/promises";

/** Under the one second that is promised, to leave time for reading the arguments and wording the answer. */
const BUDGET_MS = 700;
/** How long validation may hold the event loop at a stretch. */
export const SLICE_MS = 10;
/** The most that one stretch counts for. Anything longer means that this process was not running. */
export const TICK_MS = 50;

export class OutOfTime extends Error {}

/** The time that is left for validating one value. Waiting for a turn does not count. */
export class Budget {
  #left = BUDGET_MS;
  #sliceStart = performance.now();

  /** Throws `OutOfTime` once nothing is left. */
  spend(ms: number): void {
    this.#left -= Math.min(ms, TICK_MS);
    if (this.#left < 0) throw new OutOfTime();
  }

  /** Await this between small steps. It lets others run whenever a slice is used up. */
  pause(): Promise<void> | undefined {
    const elapsed = performance.now() - this.#sliceStart;
    if (elapsed < SLICE_MS) return undefined;
    this.spend(elapsed);
    return setImmediate().then(() => {
      this.#sliceStart = performance.now();
    });
  }
}

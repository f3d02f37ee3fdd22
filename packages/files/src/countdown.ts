/** Time passes in steps of about a hundredth of what is left, and no shorter than this. */
const SHORTEST_STEP_MS = 100;
/** Past this, `setTimeout` fires at once. */
const LONGEST_STEP_MS = 2 ** 31 - 1;
/** A step that ends later than this shows that the host could not run. That time counts against nobody. */
const USUAL_LATENESS_MS = 20;

/**
 * A timer of any length that can be paused. It leaves out any time in which this process was stopped or busy, and a
 * reply that waits to be read comes first.
 */
export class Countdown {
  readonly #onEnd: () => void;
  #remainingMs: number;
  #stepMs = 0;
  #resumedAt = 0;
  #pauses = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(ms: number, onEnd: () => void) {
    this.#remainingMs = ms;
    this.#onEnd = onEnd;
    this.#resume();
  }

  /** Stands still until `work` settles. */
  readonly untimed = async <T>(work: Promise<T>): Promise<T> => {
    if (this.#pauses++ === 0) this.#suspend();
    try {
      return await work;
    } finally {
      if (--this.#pauses === 0) this.#resume();
    }
  };

  /** Stops it permanently, and gives the time that was left. */
  stop(): number {
    if (this.#pauses++ === 0) this.#suspend();
    return this.#remainingMs;
  }

  #resume(): void {
    if (this.#remainingMs === Infinity) return;
    const step = Math.max(SHORTEST_STEP_MS, this.#remainingMs / 100);
    this.#stepMs = Math.ceil(Math.min(step, Math.max(this.#remainingMs, 0), LONGEST_STEP_MS));
    this.#resumedAt = performance.now();
    this.#timer = setTimeout(this.#endStep, this.#stepMs);
  }

  #suspend(): void {
    clearTimeout(this.#timer);
    this.#remainingMs -= Math.min(performance.now() - this.#resumedAt, this.#stepMs);
  }

  readonly #endStep = (): void => {
    const lateness = Math.max(0, performance.now() - this.#resumedAt - this.#stepMs);
    const wasStalled = lateness > USUAL_LATENESS_MS;
    this.#remainingMs -= this.#stepMs + (wasStalled ? 0 : lateness);
    // After a stall, an answer may be waiting to be read. One more step gives it that chance.
    if (this.#remainingMs <= 0 && (!wasStalled || this.#stepMs === 0)) this.#onEnd();
    else this.#resume();
  };
}

/** Waits for `work`, but for no more than `ms` by a countdown. */
export function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const countdown = new Countdown(ms, resolve);
    const done = (): void => {
      countdown.stop();
      resolve();
    };
    work.then(done, done);
  });
}

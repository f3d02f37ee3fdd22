/** Time passes in steps of about a hundredth of what is left, and no shorter than this. */
const SHORTEST_STEP_MS = 100;
/** Past this, `setTimeout` fires at once. */
const LONGEST_STEP_MS = 2 ** 31 - 1;
/** A step that ends later than this shows that the host could not run. That time counts against no tool. */
const USUAL_LATENESS_MS = 20;

/** A time limit of any length that can be paused, and the signal of the work it limits. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #onExpiry: () => void;
  #remainingMs: number;
  #stepMs = 0;
  #resumedAt = 0;
  #pauses = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(limitMs: number, onExpiry: () => void) {
    this.#remainingMs = limitMs;
    this.#onExpiry = onExpiry;
    this.#resume();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  readonly untimed = async <T>(work: Promise<T>): Promise<T> => {
    if (this.#pauses++ === 0) this.#suspend();
    try {
      return await work;
    } finally {
      if (--this.#pauses === 0) this.#resume();
    }
  };

  /** Stops the timeout permanently. */
  stop(): void {
    this.#pauses++;
    clearTimeout(this.#timer);
  }

  abort(why: "timeout" | "cancelled"): void {
    this.stop();
    const [message, name] =
      why === "timeout" ? ["The call timed out.", "TimeoutError"] : ["The call was cancelled.", "AbortError"];
    this.#controller.abort(new DOMException(message, name));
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
    if (this.#remainingMs <= 0 && (!wasStalled || this.#stepMs === 0)) this.#onExpiry();
    else this.#resume();
  };
}

import { QUESTION_LIFETIME_MS } from "@crystal-tools/store";

/** Longer than an operator is given to answer. A call prepared and then abandoned holds a set no longer than this. */
const RESERVATION_MS = QUESTION_LIFETIME_MS + 60_000;

/** Counts the calls that use one set, and closes it once it is retired and they have ended. */
export class Lifetime {
  isClosed = false;
  readonly #close: () => Promise<void>;
  #reserved = 0;
  #running = 0;
  #retirement: { timer: NodeJS.Timeout; done: () => void; isOverdue: boolean } | undefined;

  /** `close` is called once, and must not reject. */
  constructor(close: () => Promise<void>) {
    this.#close = close;
  }

  get isRetired(): boolean {
    return this.#retirement !== undefined;
  }

  /** Keeps the set open for a prepared call. Gives the way to let go. */
  reserve(): () => void {
    this.#reserved++;
    return () => {
      this.#reserved--;
      this.#closeIfIdle();
    };
  }

  /** Like `reserve`, for a call that is being finished, so it never lapses. */
  hold(): () => void {
    this.#running++;
    return () => {
      this.#running--;
      this.#closeIfIdle();
    };
  }

  /** Closes the set once its calls have ended. Resolves when it has. */
  retire(): Promise<void> {
    return new Promise((done) => {
      const timer = setTimeout(() => this.dropReservations(), RESERVATION_MS).unref();
      this.#retirement = { timer, done, isOverdue: false };
      this.#closeIfIdle();
    });
  }

  /** From now on, a retired set waits only for the calls that hold it. */
  dropReservations(): void {
    if (this.#retirement) this.#retirement.isOverdue = true;
    this.#closeIfIdle();
  }

  #closeIfIdle(): void {
    const retirement = this.#retirement;
    if (!retirement || this.isClosed) return;
    const isInUse = this.#running > 0 || (this.#reserved > 0 && !retirement.isOverdue);
    if (isInUse) return;
    this.isClosed = true;
    clearTimeout(retirement.timer);
    void this.#close().then(retirement.done);
  }
}

interface Waiter {
  readonly exclusive: boolean;
  readonly start: () => void;
}

/** Has many holders at once, or one exclusive holder. Waiters are served in order, and can give up. */
export class ReadWriteLock {
  readonly #waiting = new Set<Waiter>();
  #holders = 0;
  #isExclusive = false;

  /** Takes the lock if there is no need to wait for it. */
  tryAcquire(exclusive: boolean): boolean {
    return this.#waiting.size === 0 && this.#enter(exclusive);
  }

  /** Resolves with the lock held, or rejects without it once the signal aborts. */
  acquire(exclusive: boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => {
        this.#waiting.delete(waiter);
        reject(signal.reason);
        this.#admit();
      };
      const start = (): void => {
        signal.removeEventListener("abort", giveUp);
        resolve();
      };
      const waiter = { exclusive, start };
      signal.addEventListener("abort", giveUp, { once: true });
      this.#waiting.add(waiter);
    });
  }

  release(): void {
    this.#holders--;
    this.#isExclusive = false;
    if (this.#waiting.size > 0) this.#admit();
  }

  #enter(exclusive: boolean): boolean {
    if (this.#isExclusive || (exclusive && this.#holders > 0)) return false;
    this.#holders++;
    this.#isExclusive = exclusive;
    return true;
  }

  #admit(): void {
    for (const waiter of this.#waiting) {
      if (!this.#enter(waiter.exclusive)) return;
      this.#waiting.delete(waiter);
      waiter.start();
    }
  }
}

import type { Awaitable } from "@crystal-tools/contract/runner";
import type { LimitFunction } from "p-limit";
import { Deadline } from "./deadline.ts";

export interface Supervised<T> {
  /** Why the step's signal aborted, if it did. */
  readonly stopped?: "timeout" | "cancelled";
  /** Absent if it threw, or never settled. */
  readonly value?: T;
  readonly thrown?: { readonly error: unknown };
}

/** One call's cancellation. Whatever the call waits for, it waits through this, one step at a time. */
export class Cancellation {
  isCancelled = false;
  /** Is replaced whenever the call waits for a person, a turn or someone else's code. */
  moment: symbol = Symbol();
  #interrupt: (() => void) | undefined;

  readonly cancel = (): void => {
    this.isCancelled = true;
    this.#interrupt?.();
  };

  /** Does `work` once the queue lets it in. Gives nothing, at once, if the call is cancelled while it waits. */
  queued<T>(queue: LimitFunction | undefined, work: () => Promise<T>): Promise<T | undefined> {
    if (!queue) return work();
    if (this.isCancelled) return Promise.resolve(undefined);
    const mustWait = queue.activeCount + queue.pendingCount >= queue.concurrency;
    return new Promise((resolve, reject) => {
      this.#interrupt = () => resolve(undefined);
      queue(() => {
        if (mustWait) this.moment = Symbol();
        this.#interrupt = undefined;
        return this.isCancelled ? undefined : work();
      }).then(resolve, reject);
    });
  }

  /**
   * Runs code that may throw, hang or ignore its signal, and never rejects. Once stopped, the step has `graceMs` to
   * settle; what it does later is observed and ignored.
   */
  supervise<T>(
    step: (deadline: Deadline) => Awaitable<T>,
    { limitMs = Infinity, graceMs = 0 }: { limitMs?: number; graceMs?: number } = {},
  ): Promise<Supervised<T>> {
    if (this.isCancelled) return Promise.resolve({ stopped: "cancelled" });
    return new Promise((resolve) => {
      let stopped: Supervised<T>["stopped"];
      let grace: NodeJS.Timeout | undefined;
      const settle = (value?: T, thrown?: { error: unknown }): void => {
        this.moment = Symbol();
        deadline.stop();
        clearTimeout(grace);
        if (this.#interrupt === interrupt) this.#interrupt = undefined;
        resolve({ stopped, value, thrown });
      };
      const stop = (why: "timeout" | "cancelled"): void => {
        if (stopped) return;
        stopped = why;
        grace = setTimeout(settle, graceMs);
        deadline.abort(why);
      };
      const interrupt = (): void => stop("cancelled");
      const deadline = new Deadline(limitMs, () => stop("timeout"));

      this.#interrupt = interrupt;
      try {
        Promise.resolve(step(deadline)).then(settle, (error: unknown) => settle(undefined, { error }));
      } catch (error) {
        settle(undefined, { error });
      }
    });
  }
}

/** The calls that are under way in one session, so that closing can cancel them and wait. */
export class ActiveCalls {
  readonly #all = new Set<Cancellation>();
  #onEmpty: (() => void) | undefined;
  #isClosed = false;

  async run<T>(signal: AbortSignal | undefined, work: (cancellation: Cancellation) => Promise<T>): Promise<T> {
    const cancellation = new Cancellation();
    if (this.#isClosed || signal?.aborted) cancellation.cancel();
    signal?.addEventListener("abort", cancellation.cancel);
    this.#all.add(cancellation);
    try {
      return await work(cancellation);
    } finally {
      signal?.removeEventListener("abort", cancellation.cancel);
      this.#all.delete(cancellation);
      if (this.#all.size === 0) this.#onEmpty?.();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const cancellation of this.#all) cancellation.cancel();
    if (this.#all.size > 0) await new Promise<void>((resolve) => (this.#onEmpty = resolve));
  }
}

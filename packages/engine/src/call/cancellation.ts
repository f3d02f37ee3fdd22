import type { Awaitable, CallContext } from "@crystal-tools/contract/runner";
import { Countdown, Pacer } from "@crystal-tools/files";

/** How a step hears that it must stop, and how it keeps a wait from counting against its time limit. */
export type Deadline = Pick<CallContext, "signal" | "untimed">;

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
  /** It was cancelled because its session is closing, and not by its caller. */
  isShutdown = false;
  /** Is replaced whenever the call waits for a person, a turn or someone else's code. */
  moment: symbol = Symbol();
  /** Its tool has been invoked. */
  hasStarted = false;
  /** Its arguments are so large that each pass over them holds up other calls. */
  isLarge = false;
  readonly #pacer = new Pacer();
  #interrupt: (() => void) | undefined;

  readonly cancel = (): void => {
    this.isCancelled = true;
    this.#interrupt?.();
  };

  /** Await this between passes over a call's arguments. It lets other calls run when that is due. */
  pause(): Promise<void> | undefined {
    return this.isLarge && this.#pacer.isDue ? this.#pacer.pause() : undefined;
  }

  /** Does `work` while it holds the slot. Gives nothing, at once, if the call is cancelled while it waits for it. */
  async queued<T>(slot: Awaitable<() => void>, work: () => Promise<T>): Promise<T | undefined> {
    const release = typeof slot === "function" ? slot : await this.wait(slot);
    if (!release) void Promise.resolve(slot).then((late) => late());
    try {
      return release && !this.isCancelled ? await work() : undefined;
    } finally {
      release?.();
    }
  }

  /** Gives what `promise` does, or nothing, at once, if the call is cancelled first. */
  wait<T>(promise: PromiseLike<T>): Promise<T | undefined> {
    if (this.isCancelled) return Promise.resolve(undefined);
    return new Promise<T | undefined>((resolve, reject) => {
      this.#interrupt = () => resolve(undefined);
      promise.then(resolve, reject);
    }).finally(() => {
      this.moment = Symbol();
      this.#interrupt = undefined;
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
        countdown.stop();
        clearTimeout(grace);
        if (this.#interrupt === interrupt) this.#interrupt = undefined;
        resolve({ stopped, value, thrown });
      };
      const stop = (why: "timeout" | "cancelled"): void => {
        if (stopped) return;
        stopped = why;
        grace = setTimeout(settle, graceMs);
        countdown.stop();
        controller.abort(
          why === "timeout"
            ? new DOMException("The call timed out.", "TimeoutError")
            : new DOMException("The call was cancelled.", "AbortError"),
        );
      };
      const interrupt = (): void => stop("cancelled");
      const controller = new AbortController();
      const countdown = new Countdown(limitMs, () => stop("timeout"));

      this.#interrupt = interrupt;
      try {
        const outcome = step({ signal: controller.signal, untimed: countdown.untimed });
        Promise.resolve(outcome).then(settle, (error: unknown) => settle(undefined, { error }));
      } catch (error) {
        settle(undefined, { error });
      }
    });
  }
}

/** The calls that are under way in one session, so that closing can cancel them and wait. */
export class ActiveCalls {
  readonly #all = new Set<Cancellation>();
  #empty: PromiseWithResolvers<void> | undefined;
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
      if (this.#all.size === 0) this.#empty?.resolve();
    }
  }

  async close({ finishRunning }: { finishRunning?: boolean } = {}): Promise<void> {
    this.#isClosed = true;
    for (const call of this.#all) {
      if (call.isCancelled || (finishRunning && call.hasStarted)) continue;
      call.isShutdown = true;
      call.cancel();
    }
    if (this.#all.size > 0) await (this.#empty ??= Promise.withResolvers()).promise;
  }
}

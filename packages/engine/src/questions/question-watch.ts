import type { Header, Questions, StoredQuestion } from "@crystal-tools/store/internal";

/** Polling also sees an answer that was written on another machine, of which no watcher tells. */
const POLL_MS = 100;
const IDLE_POLL_MS = 1000;
const SWEEP_MS = 30_000;

/** Hears a question as it is once it has ended, or nothing if it has gone. */
type OnEnd = (question: StoredQuestion | undefined) => void;

interface Watched {
  readonly header: Header;
  readonly listeners: Set<OnEnd>;
}

/** Follows a host's open questions until they end, whichever host ends them, and sweeps the store. */
export class QuestionWatch {
  readonly #store: Questions;
  readonly #watched = new Map<string, Watched>();
  #waiting = 0;
  #timer: NodeJS.Timeout | undefined;
  #sweeper: NodeJS.Timeout | undefined;

  constructor(store: Questions) {
    this.#store = store;
  }

  /** Gives the question's listeners, from which `onEnd` can be deleted. */
  follow(header: Header, onEnd: OnEnd): Set<OnEnd> {
    const watched = this.#watched.get(header.id) ?? { header, listeners: new Set() };
    this.#watched.set(header.id, watched);
    this.#poll();
    return watched.listeners.add(onEnd);
  }

  /** Never settles once `signal` has aborted. */
  ended(header: Header, signal: AbortSignal, stopping?: AbortSignal): Promise<StoredQuestion | "stopping" | undefined> {
    return new Promise((resolve) => {
      const onEnd = (outcome: StoredQuestion | "stopping" | undefined): void => {
        leave();
        resolve(outcome);
      };
      const onStopping = (): void => onEnd("stopping");
      const leave = (): void => {
        signal.removeEventListener("abort", leave);
        stopping?.removeEventListener("abort", onStopping);
        listeners.delete(onEnd);
        this.#waiting--;
      };
      if (this.#waiting++ === 0) this.#stopPolling();
      const listeners = this.follow(header, onEnd);
      signal.addEventListener("abort", leave);
      stopping?.addEventListener("abort", onStopping);
    });
  }

  /** Looks at one question now, so that its answer is heard before what follows from it. */
  check(id: string): void {
    const watched = this.#watched.get(id);
    if (!watched) return;
    let question: StoredQuestion | undefined;
    try {
      if (!this.#store.files.hasEnded(watched.header)) return;
      question = this.#store.files.read(id);
    } catch {
      return; // The next look may tell.
    }
    if (question?.state === "open") return;
    if (question?.state === "expired") this.#sweep();
    this.#watched.delete(id);
    for (const onEnd of watched.listeners) onEnd(question);
  }

  /** From now on, also clears up after hosts that have gone. */
  keepSweeping(): void {
    if (this.#sweeper) return;
    this.#sweep();
    this.#sweeper = setInterval(() => this.#sweep(true), SWEEP_MS).unref();
  }

  close(): void {
    for (const id of this.#watched.keys()) this.check(id);
    this.#stopPolling();
    clearInterval(this.#sweeper);
  }

  #poll(): void {
    if (this.#timer || this.#watched.size === 0) return;
    const look = (): void => {
      this.#timer = undefined;
      for (const id of this.#watched.keys()) this.check(id);
      this.#poll();
    };
    this.#timer = setTimeout(look, this.#waiting > 0 ? POLL_MS : IDLE_POLL_MS).unref();
  }

  #stopPolling(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #sweep(andTidy = false): void {
    try {
      this.#store.sweep();
      if (andTidy) this.#store.files.tidy();
    } catch {
      // What has expired allows nothing, whether or not it could be removed.
    }
  }
}

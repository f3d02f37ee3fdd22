import type { Note } from "@crystal-tools/contract/runner";
import { isStale, type LoadedSet, type LoadOptions, loadSnapshot, type Snapshot } from "@crystal-tools/engine/internal";
import { messageOf } from "@crystal-tools/files";
import type { Places } from "@crystal-tools/store";
import pLimit from "p-limit";

const POLL_MS = 400;
/** However many sets there are, watching takes no more than this share of the time. */
const POLL_SHARE = 0.02;

/** Holds the current snapshot, and swaps it for the next. */
export class Loader {
  snapshot: Snapshot;
  readonly #options: LoadOptions;
  readonly #retiring = new Map<LoadedSet, Promise<unknown>>();
  readonly #inTurn = pLimit(1);
  #poll: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(snapshot: Snapshot, options: LoadOptions) {
    this.snapshot = snapshot;
    this.#options = options;
  }

  /** One at a time, so that each sees what was on disk when it was asked for. If it rejects, nothing changed. */
  reload(reopen: "all" | "changed", places?: Places): Promise<void> {
    return this.#inTurn(() => this.#load(reopen, places));
  }

  /** Many calls may find the same snapshot out of date, and one reload serves them all. */
  replace(outdated: Snapshot): Promise<void> {
    return this.#inTurn(async () => {
      if (this.snapshot === outdated) await this.#load("changed");
    });
  }

  /**
   * Polls with `stat`. Unlike change events, that is the same on every system and file system, and needs nothing
   * special for a save by rename, a symlink or a folder that does not exist yet.
   */
  watch(warn: (note: Note) => void): void {
    let lastFailure: string | undefined;
    const poll = async (): Promise<void> => {
      const start = performance.now();
      let cost = 0;
      try {
        const stale = await isStale(this.snapshot);
        cost = performance.now() - start;
        if (stale) await this.reload("changed");
        lastFailure = undefined;
      } catch (error) {
        const message = `The tools stay as they were. ${messageOf(error)}`;
        if (message !== lastFailure) warn({ level: "error", code: "reload-failed", message });
        lastFailure = message;
      }
      if (!this.#isClosed) schedule(Math.min(10_000, Math.max(POLL_MS, cost / POLL_SHARE)));
    };
    const schedule = (ms: number): void => {
      this.#poll = setTimeout(() => void poll(), ms).unref();
    };
    if (!this.#poll && !this.#isClosed) schedule(POLL_MS);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#poll);
    await this.#inTurn(() => {});
    for (const set of this.snapshot.sets) this.#retire(set);
    for (const set of this.#retiring.keys()) set.lifetime.dropReservations();
    await Promise.all(this.#retiring.values());
  }

  async #load(reopen: "all" | "changed", places?: Places): Promise<void> {
    if (this.#isClosed) return;
    const { snapshot } = this;
    this.snapshot = await loadSnapshot(places ?? snapshot.places, this.#options, snapshot, reopen);
    const kept = new Set(this.snapshot.sets);
    for (const set of snapshot.sets) if (!kept.has(set)) this.#retire(set);
    this.#options.onChange?.();
  }

  #retire(set: LoadedSet): void {
    const closed = set.lifetime.retire().then(() => this.#retiring.delete(set));
    this.#retiring.set(set, closed);
  }
}

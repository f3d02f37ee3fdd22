import { type Stats, statSync } from "node:fs";

/** Coarser than any file system's clock: a file this young could change again without its stamp showing it. */
const SETTLE_MS = 2000;

export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Differs once the file does. It includes the change time, which a program cannot set back. */
function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "missing";
}

/** The files that something was built from. Add each one before reading it. */
export class FileWatch {
  readonly #stamps = new Map<string, string>();

  add(file: string): void {
    this.#stamps.set(file, stampOf(statOf(file)));
  }

  /** For a file that was read at some time after `start`: if it has changed since then, it counts as changed. */
  addReadSince(file: string, start: number): void {
    const stats = statOf(file);
    const mayBeNewer = stats !== undefined && stats.ctimeMs > start + 1 && stats.ctimeMs < Date.now() + 1;
    this.#stamps.set(file, mayBeNewer ? "changed" : stampOf(stats));
  }

  changed(): boolean {
    for (const [file, stamp] of this.#stamps) if (stampOf(statOf(file)) !== stamp) return true;
    return false;
  }
}

/** Remembers what was worked out from each file, for as long as `stat` vouches for it. */
export class FileMemo<T> {
  readonly #known = new Map<string, { stamp: string; value: T }>();
  readonly #compute: (file: string) => T;

  constructor(compute: (file: string) => T) {
    this.#compute = compute;
  }

  get(file: string, stats: Stats | undefined = statOf(file)): T {
    const stamp = stampOf(stats);
    const known = this.#known.get(file);
    if (known?.stamp === stamp) return known.value;

    const isSettled = !stats || Date.now() - stats.ctimeMs > SETTLE_MS;
    const value = this.#compute(file);
    if (isSettled) this.#known.set(file, { stamp, value });
    return value;
  }

  forget(file: string): void {
    this.#known.delete(file);
  }
}

import type { Stats } from "node:fs";
import { statOf } from "./stats.ts";

/** Differs once the file does. It includes the change time, which a program cannot set back. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.dev} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "missing";
}

/** Differs once another file has taken this one's name. A deleted file's number is soon given to another. */
export function identityOf(stats: Stats | undefined): string {
  return stats ? `${stats.dev} ${stats.ino} ${stats.birthtimeMs}` : "missing";
}

/**
 * Two changes within one tick of a file system's clock leave the same stamp. Old file systems count in one or two
 * seconds. Others follow the kernel's tick, of 16 ms at most.
 */
export function tickMs({ ctimeMs }: Stats): number {
  return ctimeMs % 1000 === 0 ? 2000 : 20;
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

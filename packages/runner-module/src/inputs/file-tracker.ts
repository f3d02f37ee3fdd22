import { readdirSync, readFileSync, type Stats } from "node:fs";
import { crc32 } from "node:zlib";
import { codeOf, isAbsence, isDenial, stampOf, statOf, tickMs } from "@crystal-tools/files";

/** A path, and what was there when it was looked at. */
export type FileState = readonly [path: string, state: string];

const ABSENT = "absent";
const FOLDER = "folder";
const LISTING = "listing:";
/** No file is ever in this state, so what depended on one is worked out again. */
const UNREAD = "unread";

/** Remembers each path that some work depended on. Track a file before reading it, so that no change is missed. */
export class FileTracker {
  readonly #seen = new Map<string, { readonly stats: Stats | undefined; readonly state: string }>();
  readonly #listings = new Map<string, string>();

  /** Gives what is there, with links followed. */
  track(path: string): Stats | undefined {
    let seen = this.#seen.get(path);
    if (!seen) {
      const stats = statOf(path);
      seen = { stats, state: stateOf(path, stats, stats !== undefined && justChanged(stats)) };
      this.#seen.set(path, seen);
    }
    return seen.stats;
  }

  trackListing(folder: string): void {
    if (!this.#listings.has(folder)) this.#listings.set(folder, listing(folder));
  }

  /** Hears that a read failed. If the cause may pass by itself, as a shortage does, it says so, and `path` never holds. */
  noteFailure(path: string, error: unknown): boolean {
    const isSystems = (error as NodeJS.ErrnoException).errno !== undefined;
    const mayPass = isSystems && !isAbsence(error) && !isDenial(error) && codeOf(error) !== "EISDIR";
    if (mayPass) this.#seen.set(path, { stats: this.track(path), state: UNREAD });
    return mayPass;
  }

  list(): FileState[] {
    return [...Array.from(this.#seen, ([path, { state }]): FileState => [path, state]), ...this.#listings];
  }
}

export function allHold(files: readonly FileState[]): boolean {
  return files.every(
    ([path, state]) =>
      state === (state.startsWith(LISTING) ? listing(path) : stateOf(path, statOf(path), state.includes("#"))),
  );
}

/** The files that were read and the folders that were listed. */
export function watchedPaths(files: readonly FileState[]): string[] {
  return [...new Set(files.flatMap(([path, state]) => (state === ABSENT || state === FOLDER ? [] : path)))];
}

function stateOf(path: string, stats: Stats | undefined, withContent: boolean): string {
  if (!stats) return ABSENT;
  if (stats.isDirectory()) return FOLDER;
  const state = stampOf(stats);
  // Files under /proc claim to be empty and may never end.
  return withContent && stats.isFile() && stats.size > 0
    ? `${state}#${attempt(() => crc32(readFileSync(path)))}`
    : state;
}

/** Such a file could change again and keep its stamp. */
function justChanged(stats: Stats): boolean {
  return Date.now() - stats.ctimeMs < 2 * tickMs(stats);
}

function listing(folder: string): string {
  return `${LISTING}${attempt(() => crc32(readdirSync(folder).join("/")))}`;
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

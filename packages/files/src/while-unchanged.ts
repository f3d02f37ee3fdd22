import type { Stats } from "node:fs";
import { stampOf, tickMs } from "./stamps.ts";
import { statIfPresent } from "./stats.ts";

/**
 * Names a file that a value depends on, or a folder on whose entries it depends. Call it before reading that. It
 * throws if the system cannot tell what is there.
 */
export type Watch = (file: string) => Stats | undefined;

/** How far a file server's clock may be behind this one. */
const SKEW_MS = 600_000;
const UNKNOWN = "unknown";

interface Seen {
  readonly stamp: string;
  /** When the tick of its last change is surely over, by the monotonic clock. */
  readonly settlesAt: number;
}

/**
 * Works a value out again only when something that it watched has changed, which is checked on every use. A failure is
 * never remembered: not a throw, not a promise that rejects, and not a value that `keep` refuses.
 *
 * The function that it gives takes the way to look at a file, for a caller that has just looked.
 */
export function whileUnchanged<T>(read: (watch: Watch) => T, keep?: (value: T) => boolean): (look?: Watch) => T {
  let seen = new Map<string, Seen>();
  let kept: { readonly value: T } | undefined;

  return (look = statIfPresent) => {
    if (kept && allHold(seen, look)) return kept.value;

    const [earlier, startedAt] = [seen, performance.now()];
    [seen, kept] = [new Map(), undefined];
    let isSettled = true;
    const value = read((file) => {
      // If the look throws and `read` goes on without it, the value holds only while it goes on throwing.
      if (!seen.has(file)) seen.set(file, { stamp: UNKNOWN, settlesAt: 0 });
      const stats = look(file);
      if (seen.get(file)?.stamp !== UNKNOWN) return stats;
      const now = sighting(stats, earlier.get(file));
      seen.set(file, now);
      isSettled &&= now.settlesAt < startedAt;
      return stats;
    });
    if (!isSettled || keep?.(value) === false) return value;
    const mine = (kept = { value });
    if (value instanceof Promise) value.catch(() => kept === mine && (kept = undefined));
    return value;
  };
}

/** `whileUnchanged` for each of many files, where a value depends on its own file alone. */
export function eachWhileUnchanged<T>(read: (file: string) => T): (file: string, stats?: Stats) => T {
  const readers = new Map<string, (look?: Watch) => T>();
  return (file, stats) => {
    const reader =
      readers.get(file) ??
      whileUnchanged((watch) => {
        watch(file);
        return read(file);
      });
    readers.set(file, reader);
    return reader(stats && (() => stats));
  };
}

function sighting(stats: Stats | undefined, earlier: Seen | undefined): Seen {
  const stamp = stampOf(stats);
  if (earlier?.stamp === stamp) return earlier;
  const isOld = !stats || Date.now() - stats.ctimeMs > SKEW_MS;
  return { stamp, settlesAt: isOld ? 0 : performance.now() + tickMs(stats) };
}

function allHold(seen: ReadonlyMap<string, Seen>, look: Watch): boolean {
  for (const [file, { stamp }] of seen) if (stampNow(file, look) !== stamp) return false;
  return true;
}

function stampNow(file: string, look: Watch): string {
  try {
    return stampOf(look(file));
  } catch {
    return UNKNOWN;
  }
}

import type { Stats } from "node:fs";
import { statsOf } from "./stats.ts";

/** Names a file that a value depends on, or a folder on whose entries it depends. Call it before reading that. */
export type Watch = (file: string) => Stats | undefined;

const DAY_MS = 86_400_000;

type Seen = readonly { readonly file: string; readonly stats: Stats | undefined }[];

/**
 * Works a value out again only when something that it watched has changed, which is checked on every use.
 *
 * Two changes within one tick of a file system's clock leave the same timestamp. So a value is kept only if it was
 * read a full tick after its timestamps were first seen. Until then it is worked out each time.
 */
export function whileUnchanged<T>(read: (watch: Watch) => T): () => T {
  let last: { value: T; seen: Seen; firstSeenAt: number; isSettled: boolean } | undefined;

  return () => {
    if (last?.isSettled && last.seen.every(({ file, stats }) => isSame(stats, look(file)))) return last.value;

    const startedAt = performance.now();
    const seen: Seen[number][] = [];
    const value = read((file) => {
      const stats = look(file);
      seen.push({ file, stats });
      return stats;
    });
    const firstSeenAt = last && areSame(last.seen, seen) ? last.firstSeenAt : performance.now();
    last = { value, seen, firstSeenAt, isSettled: startedAt - firstSeenAt > tickMs(seen) };
    return value;
  };
}

function look(file: string): Stats | undefined {
  return statsOf(file, { follow: true });
}

/** Unlike the time of modification, `ctime` cannot be set back by a program. */
function isSame(a: Stats | undefined, b: Stats | undefined): boolean {
  return a?.ctimeMs === b?.ctimeMs && a?.ino === b?.ino && a?.dev === b?.dev;
}

function areSame(a: Seen, b: Seen): boolean {
  return a.length === b.length && a.every(({ file, stats }, at) => file === b[at]?.file && isSame(stats, b[at].stats));
}

/** Old file systems count in one or two seconds. Others follow the kernel's tick, of 16 ms at most. */
function tickMs(seen: Seen): number {
  // A file server's clock may differ from this one, but not by so much that the tick of an older change still lasts.
  const recent = seen.filter(({ stats }) => stats !== undefined && Date.now() - stats.ctimeMs < DAY_MS);
  return recent.some(({ stats }) => (stats?.ctimeMs ?? 0) % 1000 === 0) ? 2000 : 20;
}

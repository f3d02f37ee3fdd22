import { type FSWatcher, rmdirSync, type Stats, unlinkSync, watch } from "node:fs";
import { basename, dirname } from "node:path";
import type { PathRight, Sandbox } from "@crystal-tools/contract/runner";
import {
  childOf,
  encodePath,
  identityOf,
  isAbsence,
  nearestIn,
  stampOf,
  statIfPresent,
  tickMs,
} from "@crystal-tools/files";
import { SandboxOutdated } from "./outdated.ts";

/** For a folder that the system will not watch. */
const POLL_MS = 50;
const RANK: Readonly<Record<PathRight["access"], number>> = { hidden: 0, read: 1, write: 2 };

const look = (path: string): Stats | undefined => statIfPresent(path, { follow: false });

/**
 * A mount holds on to a file and not to its name, so a file that is saved by rename comes out from under it. This
 * notices that, for the mounts of one sandbox.
 */
export class MountGuard {
  /** Without the paths that have gone since they were found, since mounting one would create it. */
  readonly sandbox: Sandbox;
  /** The identity of each mount point that lies under another, shallowest first. */
  readonly #points = new Map<string, string>();
  /** Those that allow less than their folder does. */
  readonly #protective: string[] = [];
  readonly #shown: ReadonlyMap<string, PathRight["access"]>;
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #startedAt = Date.now();
  #poll: NodeJS.Timeout | undefined;

  constructor(sandbox: Sandbox) {
    this.#shown = new Map(sandbox.paths.map(({ path, access }) => [path, access]));
    const paths = sandbox.paths.filter(({ path, access }) => {
      const around = path === dirname(path) ? undefined : nearestIn(this.#shown, dirname(path));
      if (around === undefined) return true;
      const stats = look(path);
      if (stats?.isSymbolicLink()) throw new SandboxOutdated(path);
      this.#points.set(path, identityOf(stats));
      if (RANK[access] < RANK[around]) this.#protective.push(path);
      return stats !== undefined;
    });
    this.sandbox = { ...sandbox, paths };
  }

  /** A path that is not as it was when the sandbox was planned, if there is one. */
  changed(): string | undefined {
    for (const [path, identity] of this.#points) if (differs(path, identityOf, identity, true)) return path;
    return this.#edited();
  }

  /** A path that the program can now use as it must not. To delete one gives it nothing. */
  exposed(): string | undefined {
    return this.#protective.find((path) => differs(path, identityOf, this.#points.get(path), false)) ?? this.#edited();
  }

  /** A credential file that was shown because it held what git has staged, and may no longer. */
  #edited(): string | undefined {
    return this.sandbox.git?.unchanged.find(({ path, stamp }) => differs(path, stampOf, stamp, false))?.path;
  }

  /** Calls back whenever `exposed` may have a new answer, until it is disposed of. */
  watch(onChange: () => void): void {
    const names = new Map<string, Set<string>>();
    for (const file of [...this.#protective, ...(this.sandbox.git?.unchanged ?? []).map(({ path }) => path)]) {
      for (let path = file; nearestIn(this.#shown, dirname(path)) && path !== dirname(path); path = dirname(path)) {
        const known = names.get(dirname(path));
        names.set(dirname(path), (known ?? new Set<string>()).add(basename(path)));
        if (known) break;
      }
    }

    const start = (folder: string): void => {
      const watched = names.get(folder);
      if (!watched) return;
      const earlier = this.#watchers.get(folder);
      try {
        const watcher = watch(encodePath(folder), { persistent: false }, (_, name) => {
          if (name !== null && !watched.has(name) && !name.includes("\ufffd")) return;
          // Another folder may have this name now.
          for (const one of name !== null && watched.has(name) ? [name] : watched) restart(folder, one);
          onChange();
        });
        this.#watchers.set(folder, watcher.on("error", onChange));
      } catch (error) {
        if (!isAbsence(error)) this.#poll ??= setInterval(onChange, POLL_MS).unref();
      }
      earlier?.close();
    };
    const restart = (parent: string, name: string): void => {
      const folder = childOf(parent, name);
      start(folder);
      for (const inner of names.get(folder) ?? []) restart(folder, inner);
    };
    for (const folder of names.keys()) start(folder);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#poll);
    for (const watcher of this.#watchers.values()) watcher.close();
  }

  /** bubblewrap makes a mount point that is missing: an empty folder, or an empty file of mode 0444. */
  removeLitter(): void {
    for (const [path, identity] of [...this.#points].reverse()) {
      try {
        const stats = look(path);
        if (!stats || identity === identityOf(undefined) || identityOf(stats) === identity) continue;
        if (stats.birthtimeMs !== 0 && stats.birthtimeMs < this.#startedAt - tickMs(stats)) continue;
        if (stats.isDirectory()) rmdirSync(encodePath(path));
        else if (stats.isFile() && stats.size === 0 && (stats.mode & 0o777) === 0o444) unlinkSync(encodePath(path));
      } catch {
        // It has gone, or it is a folder that someone has filled.
      }
    }
  }
}

/** What cannot be looked at counts as different. */
function differs(path: string, describe: typeof identityOf, before: string | undefined, ifMissing: boolean): boolean {
  try {
    const stats = look(path);
    return (stats !== undefined || ifMissing) && describe(stats) !== before;
  } catch {
    return true;
  }
}

import { type FSWatcher, readFileSync, type Stats, statfsSync, watch } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { encodePath, identityOf } from "@crystal-tools/files";

/** ext4, XFS, Btrfs, tmpfs, overlay, ZFS and F2FS. Others may be changed by another machine, with no event. */
const LOCAL = new Set([0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010]);

function kernelLimit(name: string): number {
  return Number(readFileSync(`/proc/sys/fs/inotify/${name}`, "utf8"));
}

/**
 * Has Linux tell which folders have changed, which saves looking at each of thousands. It queues an event before the
 * change itself returns, so after `catchUp` silence is proof.
 */
export class FolderWatches {
  readonly #watchers = new Map<string, { readonly watcher: FSWatcher; readonly identity: string }>();
  readonly #quiet = new Set<string>();
  readonly #isLocal = new Map<number, boolean>();
  #limits: { readonly watches: number; readonly events: number } | undefined;
  #events = 0;
  #mounts = "";

  /** Whether nothing has happened in a folder since `start`. */
  isQuiet(folder: string): boolean {
    return this.#quiet.has(folder);
  }

  /** Call this before looking at the folder. One that cannot be watched is never quiet. */
  start(folder: string, stats: Stats): void {
    const earlier = this.#watchers.get(folder);
    this.#watchers.delete(folder);
    this.#quiet.delete(folder);
    try {
      const { dev } = stats;
      // The user's editor needs watches too.
      this.#limits ??= { watches: kernelLimit("max_user_watches") / 4, events: kernelLimit("max_queued_events") / 4 };
      if (!this.#isLocal.has(dev)) this.#isLocal.set(dev, LOCAL.has(statfsSync(encodePath(folder)).type));
      if (!this.#isLocal.get(dev) || this.#watchers.size >= this.#limits.watches) return;
      const changed = (): void => {
        this.#events++;
        this.#quiet.delete(folder);
      };
      const watcher = watch(encodePath(folder), { persistent: false }, changed).on("error", changed);
      this.#watchers.set(folder, { watcher, identity: identityOf(stats) });
      this.#quiet.add(folder);
    } catch {
      // It is looked at each time, then.
    } finally {
      // The end of a watch takes a place in the queue, but two watchers of one folder share a watch, which goes on.
      earlier?.watcher.close();
      if (earlier && earlier.identity !== this.#watchers.get(folder)?.identity) this.#events++;
    }
  }

  stopAll(): void {
    for (const { watcher } of this.#watchers.values()) watcher.close();
    this.#events += this.#watchers.size;
    this.#watchers.clear();
    this.#quiet.clear();
  }

  /** Takes in the events so far. */
  async catchUp(): Promise<void> {
    if (process.platform !== "linux") return;
    // The loop polls between two immediates.
    await setImmediate();
    await setImmediate();
    // A full queue drops events, and Node does not say so. Nor is there one for a mount.
    const mounts = readFileSync("/proc/self/mountinfo", "latin1");
    if (this.#events > (this.#limits?.events ?? 0) || mounts !== this.#mounts) {
      this.#quiet.clear();
      this.#isLocal.clear();
    }
    [this.#events, this.#mounts] = [0, mounts];
  }
}

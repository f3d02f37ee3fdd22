import { isWindows } from "../system.ts";
import { type ProcessRow, readProcessTable } from "./process-table.ts";
import { watchGroup } from "./watchdog.ts";

const GRACE_MS = 1000;
/** A process stuck in the kernel outlasts SIGKILL, and must not hold up the call. */
const KILL_WAIT_MS = 500;

/** Sends SIGTERM to the tree under a session leader, and SIGKILL to whatever is left a second later. */
export async function terminateTree(leader: number, first?: () => Promise<void>): Promise<void> {
  if (isWindows) {
    await first?.();
    return (await import("./windows.ts")).taskkill(leader);
  }
  const tree = new Tree(leader);
  // Trace first: a process whose parent has died can no longer be told from a stranger.
  await tree.trace();
  if (first) await first().then(() => tree.trace());
  tree.signal("SIGTERM");
  const ended = await tree.ends(GRACE_MS);
  // Even when it looks empty: the table misses a process that forks while it is being read.
  tree.signal("SIGKILL");
  if (!ended) await tree.ends(KILL_WAIT_MS, "SIGKILL");
  tree.forget();
}

/** Sends SIGKILL to a process, or by its negative number to a group, unless that has gone. */
export function kill(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has gone.
  }
}

/**
 * A tree is held as process groups, because one signal reaches a whole group however fast it forks. No stranger is in
 * them: a group cannot be joined from another session.
 */
class Tree {
  /** Each group, with the way to take it off the watchdog's list. */
  readonly #groups = new Map<number, () => void>();

  constructor(leader: number) {
    this.#add(leader);
  }

  /** Takes in the groups of all descendants, and says whether any process still runs. */
  async trace(): Promise<boolean> {
    const table = await readProcessTable();
    // The number of a group that has gone may be given to a stranger.
    this.signal(0);
    if (!table) return this.#groups.size > 0;

    const children = Map.groupBy(table, (row) => row.parent);
    const belongs = (row: ProcessRow): boolean => this.#groups.has(row.group) || this.#groups.has(row.session ?? 0);
    const members = new Set(table.filter(belongs));
    for (const member of members) {
      this.#add(member.group);
      for (const child of children.get(member.pid) ?? []) members.add(child);
    }
    return members.size > 0;
  }

  /** Waits for the last process to end, sending `repeated` to any that turn up meanwhile. */
  async ends(withinMs: number, repeated?: NodeJS.Signals): Promise<boolean> {
    const deadline = performance.now() + withinMs;
    for (let pause = 10; await this.trace(); pause *= 2) {
      if (repeated) this.signal(repeated);
      const left = deadline - performance.now();
      if (left <= 0) return false;
      await new Promise((wake) => setTimeout(wake, Math.min(pause, left, 200)));
    }
    return true;
  }

  signal(signal: NodeJS.Signals | 0): void {
    for (const [group, unwatch] of this.#groups) {
      try {
        process.kill(-group, signal);
      } catch {
        // It has gone, or is no longer ours to signal.
        this.#groups.delete(group);
        unwatch();
      }
    }
  }

  forget(): void {
    for (const unwatch of this.#groups.values()) unwatch();
  }

  #add(group: number): void {
    // To `kill`, 0 is our own group and -1 is every process.
    if (group > 1 && !this.#groups.has(group)) this.#groups.set(group, watchGroup(group));
  }
}

import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import type { Note } from "@crystal-tools/contract/runner";
import { statOf } from "@crystal-tools/files";
import { recoverInterrupted } from "./interrupted.ts";
import { logFiles } from "./log-file.ts";
import { type LoggedCall, parseCall } from "./logged-call.ts";
import { type LogFilter, passes, readLog } from "./read-log.ts";

/** Polling also sees the writes of other machines, and the death of a host, of which no watcher tells. */
const POLL_MS = 200;

/** Gives what `readLog` does, and then each further batch of calls as they end, until `signal` aborts. */
export async function* followLog(
  home: string,
  filter: LogFilter,
  signal: AbortSignal,
): AsyncGenerator<{ calls: LoggedCall[]; notes: Note[] }> {
  // Noted first, so that no call is missed. One that ends before the history is read would come twice.
  let offsets = new Map(
    logFiles(home)
      .flatMap((file) => statOf(file) ?? [])
      .map(({ ino, size }) => [ino, size]),
  );
  const history = readLog(home, filter);
  let shown = new Set(history.calls.map((call) => JSON.stringify(call)));
  yield history;

  while (await setTimeout(POLL_MS, true, { signal }).catch(() => false)) {
    recoverInterrupted(home);
    const { lines, reached } = linesAfter(offsets, logFiles(home).reverse());
    const calls = lines.flatMap((line) => (shown.has(line) ? [] : (parseCall(line) ?? [])));
    [offsets, shown] = [reached, new Set()];
    const wanted = calls.filter((call) => passes(call, filter));
    if (wanted.length > 0) yield { calls: wanted, notes: [] };
  }
}

/** Offsets go by inode, which a file keeps when rotation renames it. */
function linesAfter(
  offsets: ReadonlyMap<number, number>,
  files: readonly string[],
): { lines: string[]; reached: Map<number, number> } {
  const reached = new Map<number, number>();
  const lines = files.flatMap((file) => {
    if (!statOf(file)?.isFile()) return [];
    const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const { ino, size } = fstatSync(descriptor);
      const known = reached.get(ino) ?? offsets.get(ino) ?? 0;
      const from = known <= size ? known : 0;
      const added = Buffer.alloc(size - from);
      readSync(descriptor, added, 0, added.length, from);
      const whole = added.subarray(0, added.lastIndexOf("\n") + 1);
      reached.set(ino, from + whole.length);
      return whole.toString().split("\n").filter(Boolean);
    } finally {
      closeSync(descriptor);
    }
  });
  return { lines, reached };
}

import { setTimeout } from "node:timers/promises";
import type { Note } from "@crystal-tools/contract/runner";
import { recoverInterrupted } from "./interrupted.ts";
import { LineFile } from "./lines.ts";
import { logFiles } from "./log-file.ts";
import { type LoggedCall, parseCall } from "./logged-call.ts";
import { type LogFilter, LogReader, passes } from "./read-log.ts";

/** Polling also sees the writes of other machines, and the death of a host, of which no watcher tells. */
const POLL_MS = 200;
const BATCH = 1000;

/** Gives what `readLog` does, and then further calls as they end, in batches, until `signal` aborts. */
export async function* followLog(
  home: string,
  filter: LogFilter,
  signal: AbortSignal,
): AsyncGenerator<{ calls: LoggedCall[]; notes: Note[] }> {
  const history = new LogReader(home, filter);
  // The files that were last read stay open, so that no new file can take the inode of one that was deleted.
  let open = history.files;
  const closeAll = (): void => open.forEach((file) => file[Symbol.dispose]());
  try {
    yield* inBatches(history, history.notes);
    const offsets = new Map(open.map((file) => [file.ino, file.backwards().next().value?.offset ?? 0]));

    while (await setTimeout(POLL_MS, true, { signal }).catch(() => false)) {
      recoverInterrupted(home);
      const files = logFiles(home).flatMap((name) => LineFile.open(name) ?? []);
      const isGone = (ino: number): boolean => !files.some((file) => file.ino === ino);
      const [newest] = open;
      const notes = newest && files.length > 0 && isGone(newest.ino) ? [outrun(newest.path)] : [];
      for (const ino of offsets.keys().filter(isGone)) offsets.delete(ino);
      closeAll();
      open = files;

      const calls = Iterator.from(files.toReversed()).flatMap((file) => callsAfter(file, offsets));
      const wanted = calls.filter((call) => passes(call, filter));
      yield* inBatches(wanted, notes).filter((batch) => batch.calls.length + batch.notes.length > 0);
    }
  } finally {
    closeAll();
  }
}

/** Offsets go by inode, which a file keeps when rotation renames it. A line counts once its line break is there. */
function* callsAfter(file: LineFile, offsets: Map<number, number>): Generator<LoggedCall> {
  const known = offsets.get(file.ino) ?? 0;
  let previous = "";
  for (const { text, offset } of file.forwards(known <= file.size ? known : 0)) {
    const call = previous === "" ? undefined : parseCall(previous);
    offsets.set(file.ino, offset);
    previous = text;
    if (call) yield call;
  }
}

/** There is always a first one, which has the notes. */
function* inBatches(calls: Iterable<LoggedCall>, notes: Note[]): Generator<{ calls: LoggedCall[]; notes: Note[] }> {
  let batch: { calls: LoggedCall[]; notes: Note[] } = { calls: [], notes };
  for (const call of calls) {
    if (batch.calls.length === BATCH) {
      yield batch;
      batch = { calls: [], notes: [] };
    }
    batch.calls.push(call);
  }
  yield batch;
}

function outrun(file: string): Note {
  const message = "The log was rotated faster than it was read, so calls may be missing here. Raise log.keepMb.";
  return { level: "warning", code: "log-outrun", message, file };
}

import type { Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { recoverInterrupted } from "./interrupted.ts";
import { logFiles, MAX_LOG_BYTES } from "./log-file.ts";
import { type CallStatus, type LoggedCall, parseCall } from "./logged-call.ts";

export interface LogFilter {
  readonly tool?: string;
  readonly caller?: string;
  readonly status?: CallStatus;
  /** Only calls that began then or later. */
  readonly since?: Date;
  /** A call's id, or the start of one. */
  readonly id?: string;
  /** Only the newest so many of those that remain. */
  readonly limit?: number;
}

export function passes(call: LoggedCall, { tool, caller, status, since, id }: LogFilter): boolean {
  return (
    (tool === undefined || call.tool === tool) &&
    (caller === undefined || call.caller === caller) &&
    (status === undefined || call.status === status) &&
    (since === undefined || Date.parse(call.time) >= since.getTime()) &&
    (id === undefined || (typeof call.id === "string" && call.id.startsWith(id)))
  );
}

/** The calls that have ended or were interrupted, oldest first. Reads backwards, and no further than it must. */
export function readLog(home: string, filter: LogFilter = {}): { calls: LoggedCall[]; notes: Note[] } {
  const { limit = Infinity } = filter;
  const calls: LoggedCall[] = [];
  const notes: Note[] = [];
  const seen = new Set<string>();
  // A host that only seemed dead logs the real end later, and a rotation can show a line twice. The last one counts.
  function take(call: LoggedCall): void {
    if (call.id !== undefined) {
      if (seen.has(call.id)) return;
      seen.add(call.id);
    }
    if (calls.length < limit && passes(call, filter)) calls.push(call);
  }

  recoverInterrupted(home).reverse().forEach(take);
  for (const file of logFiles(home)) {
    if (calls.length >= limit) break;
    const read = readBounded(file, MAX_LOG_BYTES);
    if (read.kind === "refused") notes.push({ level: "warning", code: "unreadable", message: read.reason, file });
    if (read.kind !== "content") continue;

    const damaged: number[] = [];
    for (const [line, offset] of linesBackwards(read.content)) {
      if (calls.length >= limit) break;
      const call = line === "" ? undefined : parseCall(line);
      if (call) take(call);
      else if (line !== "") damaged.push(offset);
    }
    const first = damaged.at(-1);
    if (first === undefined) continue;
    const message = `Skipped what is not a whole record: this line, and ${damaged.length - 1} more.`;
    const line = [...linesBackwards(read.content.subarray(0, first))].length;
    notes.push({ level: "warning", code: "damaged", message, file, line });
  }
  return { calls: calls.reverse(), notes };
}

/** Each line, trimmed, with its offset. A large log would not fit in one string. */
function* linesBackwards(content: Buffer): Generator<[line: string, offset: number]> {
  for (let end = content.length; end >= 0; ) {
    const start = end === 0 ? 0 : content.lastIndexOf("\n", end - 1) + 1;
    yield [content.toString("utf8", start, end).trim(), start];
    end = start - 1;
  }
}

import type { Note } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { recoverInterrupted, unrecovered } from "./interrupted.ts";
import { LineFile } from "./lines.ts";
import { logFiles } from "./log-file.ts";
import { type CallStatus, type LoggedCall, parseCall } from "./logged-call.ts";

export interface LogFilter {
  readonly tool?: string;
  readonly caller?: string;
  readonly status?: CallStatus;
  /** Only calls that began then or later. */
  readonly since?: Date;
  /** Only calls that began before then. */
  readonly until?: Date;
  /** A call's id, or the start of one. */
  readonly id?: string;
  /** Only the newest so many of those that remain. */
  readonly limit?: number;
}

/** Lines are in the order in which calls ended, but clocks differ, so it takes this many old ones in a row to stop. */
const OLD_LINES = 100;

export function passes(call: LoggedCall, { tool, caller, status, since, until, id }: LogFilter): boolean {
  return (
    (tool === undefined || call.tool === tool) &&
    (caller === undefined || call.caller === caller) &&
    (status === undefined || call.status === status) &&
    (since === undefined || Date.parse(call.time) >= since.getTime()) &&
    (until === undefined || Date.parse(call.time) < until.getTime()) &&
    (id === undefined || (typeof call.id === "string" && call.id.startsWith(id)))
  );
}

/** The calls that have ended or were interrupted, oldest first. */
export function readLog(home: string, filter: LogFilter = {}): { calls: LoggedCall[]; notes: Note[] } {
  using log = new LogReader(home, filter);
  return { calls: [...log], notes: log.notes };
}

/**
 * The same calls without holding them. It finds them by reading backwards, and no further than it must. It then gives
 * them as often as it is asked, from the files as they were.
 */
export class LogReader implements Iterable<LoggedCall>, Disposable {
  readonly notes: Note[] = [];
  /** Newest first. */
  readonly files: LineFile[] = [];
  count = 0;
  readonly #filter: LogFilter;
  /** The offsets of the lines to give, newest first. */
  readonly #found = new Map<LineFile, number[]>();
  readonly #unrecovered: LoggedCall[];
  #oldLines = 0;

  constructor(home: string, filter: LogFilter = {}) {
    this.#filter = filter;
    const unmoved = recoverInterrupted(home) ? [] : (this.#attempt(home, () => unrecovered(home)) ?? []);
    for (const name of logFiles(home)) {
      const file = this.#attempt(name, () => LineFile.open(name));
      // A rotation between two openings shows one file under both names.
      if (file && this.files.some(({ ino }) => ino === file.ino)) file[Symbol.dispose]();
      else if (file) this.files.push(file);
    }
    const seen = new Set<string>();
    this.#unrecovered = unmoved.reverse().filter((call) => this.#takes(call, seen));
    for (const file of this.files) this.#search(file, seen);
  }

  *[Symbol.iterator](): Generator<LoggedCall> {
    for (const [file, offsets] of [...this.#found].reverse()) {
      let next = offsets.length - 1;
      for (const { text, offset } of next < 0 ? [] : file.forwards(offsets[next])) {
        if (offset !== offsets[next]) continue;
        const call = parseCall(text);
        if (call) yield call;
        if (--next < 0) break;
      }
    }
    yield* this.#unrecovered.toReversed();
  }

  [Symbol.dispose](): void {
    for (const file of this.files) file[Symbol.dispose]();
  }

  #search(file: LineFile, seen: Set<string>): void {
    const [offsets, damaged]: [number[], number[]] = [[], []];
    this.#found.set(file, offsets);
    for (const { text, offset } of this.#isDone() ? [] : file.backwards()) {
      const call = text === "" ? undefined : parseCall(text);
      if (!call && text !== "") damaged.push(offset);
      if (call && this.#takes(call, seen)) offsets.push(offset);
      if (this.#isDone()) break;
    }
    const first = damaged.at(-1);
    if (first === undefined) return;
    let line = 1;
    for (const { offset } of file.forwards()) {
      if (offset >= first) break;
      line++;
    }
    const message = `Skipped what is not a whole record: this line, and ${damaged.length - 1} more.`;
    this.notes.push({ level: "warning", code: "damaged", message, file: file.path, line });
  }

  #isDone(): boolean {
    return this.count >= (this.#filter.limit ?? Infinity) || this.#oldLines >= OLD_LINES;
  }

  /** A host that only seemed dead logs the real end later, and that one counts. */
  #takes(call: LoggedCall, seen: Set<string>): boolean {
    const { since } = this.#filter;
    if (this.#isDone()) return false;
    // An interrupted call is logged when it is found, which may be long after.
    if (since && !call.interrupted) {
      this.#oldLines = Date.parse(call.time) + call.durationMs < since.getTime() ? this.#oldLines + 1 : 0;
    }
    if (call.id !== undefined && seen.has(call.id)) return false;
    if (call.id !== undefined) seen.add(call.id);
    if (!passes(call, this.#filter)) return false;
    this.count++;
    return true;
  }

  #attempt<T>(file: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      const message = `The log cannot be read here (${messageOf(error)}). Check its permissions.`;
      this.notes.push({ level: "warning", code: "unreadable", message, file });
      return undefined;
    }
  }
}

import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import { systemUser } from "../system-user.ts";
import { LineFile, parseRecord } from "./lines.ts";
import { appendOnce } from "./log-file.ts";

const MINUTE_MS = 60_000;

type EventName =
  | `${"grant" | "trust" | "token" | "approver"}.${"add" | "revoke"}`
  | `secret.${"set" | "remove"}`
  | `set.${"add" | "update" | "permit" | "enable" | "disable"}`
  | `question.${"allow" | "deny" | "expire" | "lift"}`
  | "login"
  | "logout"
  | "policy.change"
  | "auth.failed";

/** One line of `logs/events.jsonl`. */
export interface LoggedEvent {
  readonly time: string;
  readonly event: EventName;
  /** Null if no person did it. */
  readonly by: string | null;
  /** Names what changed, such as a set, a tool or a token's holder. Never a secret's value. */
  readonly subject: string;
  /** Of `auth.failed`: how many requests the line stands for. */
  readonly count?: number;
}

/** `by` is the system's user unless it is given. */
export type Change = Pick<LoggedEvent, "event" | "subject" | "count"> & Partial<Pick<LoggedEvent, "by">>;

/** Call it once the change is made. It never throws, and gives a warning if the change went unrecorded. */
export function recordEvent(home: string, { event, subject, count, by = systemUser() }: Change): Note[] {
  const file = eventsFile(home);
  try {
    appendOnce(file, JSON.stringify({ time: new Date().toISOString(), event, by, subject, count }));
    return [];
  } catch (error) {
    const message = `${event} went unrecorded (${messageOf(error)}).`;
    return [{ level: "warning", code: "log-unwritable", message, file }];
  }
}

export type Recorder = (change: Change) => void;

/** A gap in the record must never pass in silence, so without `warn` it becomes a warning of the process. */
export function recorderFor(
  home: string,
  warn: (note: Note) => void = ({ message }) => process.emitWarning(message),
): Recorder {
  return (change) => recordEvent(home, change).forEach((note) => warn(note));
}

/** Oldest first. A line that is no whole record is skipped, with a note. */
export function readEvents(
  home: string,
  { since, until, limit = Infinity }: { readonly since?: Date; readonly until?: Date; readonly limit?: number } = {},
): { events: LoggedEvent[]; notes: Note[] } {
  const [events, file]: [LoggedEvent[], string] = [[], eventsFile(home)];
  let damaged = 0;
  using lines = LineFile.open(file);
  for (const { text } of lines?.backwards() ?? []) {
    if (events.length >= limit) break;
    const event = parseRecord<LoggedEvent>(text, ["time", "event", "subject"]);
    if (!event && text !== "") damaged++;
    const time = Date.parse(event?.time ?? "");
    if (event && time >= (since?.getTime() ?? 0) && time < (until?.getTime() ?? Infinity)) events.push(event);
  }
  const message = `Skipped what is not a whole record: ${damaged} of its lines.`;
  return { events: events.reverse(), notes: damaged > 0 ? [{ level: "warning", code: "damaged", message, file }] : [] };
}

/** Records the first request with a wrong token at once, and those that follow as one count for each minute. */
export class FailedSignIns implements Disposable {
  readonly #home: string;
  #count = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(home: string) {
    this.#home = home;
  }

  readonly add = (): void => {
    this.#count++;
    if (!this.#timer) this.#record();
  };

  [Symbol.dispose](): void {
    this.#record();
    clearTimeout(this.#timer);
  }

  #record(): void {
    const count = this.#count;
    clearTimeout(this.#timer);
    this.#count = 0;
    this.#timer = count > 0 ? setTimeout(() => this.#record(), MINUTE_MS).unref() : undefined;
    const subject = `${count} ${count === 1 ? "request" : "requests"} without a valid token`;
    if (count > 0) recordEvent(this.#home, { event: "auth.failed", by: null, subject, count });
  }
}

function eventsFile(home: string): string {
  return path.join(home, "logs", "events.jsonl");
}

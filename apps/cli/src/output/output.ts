import type { Note } from "@crystal-tools/contract/runner";
import { atMost } from "@crystal-tools/files";
import { Channel } from "./channel.ts";
import { formatNote } from "./note.ts";
import { Progress } from "./progress.ts";
import { safeJson, safeLines } from "./safe-text.ts";

export type Format = "table" | "text" | "json";

interface NoteOptions {
  /** On a terminal a note shows its line of the file. Give `false` for a file that may hold a secret. */
  readonly quotes?: boolean;
}

/** How many notes at a time show their line. Each reads its whole file for that. */
const QUOTED = 20;
/** A client need never read our stderr, and what it has not read stays in memory. */
const MAX_BACKLOG = 2 ** 20;
/** How long the end of the process waits for a reader that has stopped reading. */
export const LAST_READ_MS = 3000;
const PIECE_LENGTH = 65_536;

/** All that a command prints: its result on stdout, and everything else on stderr. */
export class Output {
  format: Format;
  readonly stdout: Channel = new Channel("stdout");
  readonly stderr: Channel = new Channel("stderr");
  readonly progress: Progress = new Progress(this.stderr);
  /** Notes that wait for the JSON document. */
  #held: Note[] = [];
  #dropped = 0;

  constructor(format: Format) {
    this.format = format;
  }

  /** Prints `document` with the notes so far as JSON, or else what `describe` gives, which must be safe to show. */
  result(document: object, describe: () => string = () => ""): void {
    if (this.format === "json") this.json({ ...document, notes: this.#held.splice(0) });
    else this.print(describe());
  }

  /** Like `result`, for a document whose one key holds more items than fit in memory. */
  async longResult(key: string, items: Iterable<unknown>, describe: () => Iterable<string>): Promise<void> {
    let text = "";
    for (const line of this.format === "json" ? jsonLines(key, items, this.#held.splice(0)) : describe()) {
      text += `${line}\n`;
      if (text.length < PIECE_LENGTH) continue;
      this.write(text);
      text = "";
      await this.stdout.flush();
    }
    this.write(text);
  }

  /** Prints a value as JSON, whatever the format. */
  json(value: unknown): void {
    this.print(safeJson(value));
  }

  /** Whole lines for stdout, which must be safe to show. */
  print(text: string): void {
    if (text) this.write(`${text}\n`);
  }

  /** Text for stdout, exactly as given. */
  write(text: string): void {
    this.progress.erase();
    this.stdout.write(text);
  }

  /** Whole lines for stderr, which must be safe to show. */
  say(text: string): void {
    this.progress.erase();
    this.stderr.write(`${text}\n`);
  }

  /** Like `say`, for what can come without end. It is dropped and counted while nobody reads stderr. */
  log(text: () => string): void {
    if (this.stderr.backlog > MAX_BACKLOG) this.#dropped++;
    else this.say(this.#dropNotice() + text());
  }

  /** Prints what a set's code logs. Every line is marked, so that none can pass for a part of an approval prompt. */
  readonly logOfSet = ({ set, text }: { set: string; text: string }): void =>
    this.log(() => this.stderr.paint("dim", safeLines(text.trimEnd()).replace(/^/gm, `[${set}] `)));

  /** A remark for a person, such as what to do next. JSON has none. */
  hint(text: string): void {
    if (this.format !== "json") this.say(this.stderr.paint("dim", safeLines(text)));
  }

  /** Prints notes now, or under JSON keeps them for the result. */
  notes(notes: readonly Note[], options?: NoteOptions): void {
    if (this.format === "json") this.#held = this.#held.concat(notes);
    else this.sayNotes(notes, options);
  }

  /** Prints notes on stderr, whatever the format. */
  sayNotes(notes: readonly Note[], { quotes = true }: NoteOptions = {}): void {
    for (const [index, note] of notes.entries()) {
      this.log(() => formatNote(note, this.stderr, { quotes: quotes && index < QUOTED }));
    }
  }

  /** Prints the notes that no document took, and waits for both streams. False if part of the result was lost. */
  async close(): Promise<boolean> {
    this.progress.erase();
    this.sayNotes(this.#held.splice(0));
    const lost = await this.stdout.flush();
    if (lost) this.sayNotes([{ level: "error", code: "output", message: `Cannot write to stdout: ${lost.message}` }]);
    this.stderr.write(this.#dropNotice());
    await atMost(LAST_READ_MS, this.stderr.flush());
    return !lost;
  }

  #dropNotice(): string {
    const dropped = this.#dropped;
    this.#dropped = 0;
    return dropped === 0 ? "" : `[${dropped} log entries were dropped, because stderr was not being read]\n`;
  }
}

/** What `safeJson` would give for `{ [key]: items, notes }`. */
function* jsonLines(key: string, items: Iterable<unknown>, notes: readonly Note[]): Generator<string> {
  const nested = (value: unknown, margin: string): string => safeJson(value).replaceAll("\n", `\n${margin}`);
  let last = `{\n  "${key}": [`;
  let isEmpty = true;
  for (const item of items) {
    yield isEmpty ? last : `${last},`;
    [last, isEmpty] = [`    ${nested(item, "    ")}`, false];
  }
  yield `${last}${isEmpty ? "" : "\n  "}],\n  "notes": ${nested(notes, "  ")}\n}`;
}

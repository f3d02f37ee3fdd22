import { closeSync, constants, fstatSync, mkdirSync, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { codeOf, messageOf } from "../errors.ts";
import { statOf } from "../files/stamps.ts";
import type { LoggedCall } from "./logged-call.ts";

const ROTATE_BYTES = 10 * 2 ** 20;
const BATCH_MS = 25;
const APPEND = constants.O_RDWR | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK;

export function logFiles(home: string): [current: string, older: string, oldest: string] {
  const file = path.join(home, "logs", "tool-calls.jsonl");
  return [file, `${file}.1`, `${file}.2`];
}

/** A lone call is written at once. Those that follow within a moment share one write, made at exit if need be. */
export class CallLog {
  readonly #files: ReturnType<typeof logFiles>;
  readonly #warn: (note: Note) => void;
  #batch: LoggedCall[] = [];
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;

  constructor(home: string, warn: (note: Note) => void) {
    this.#files = logFiles(home);
    this.#warn = warn;
  }

  record(call: LoggedCall): void {
    this.#batch.push(call);
    if (this.#timer) return;
    this.#write();
    this.#timer = setTimeout(() => (this.#write() ? this.#timer?.refresh() : this.flush()), BATCH_MS).unref();
    process.on("exit", this.flush);
  }

  readonly flush = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    process.off("exit", this.flush);
    this.#write();
  };

  /** Whether there was anything to write. */
  #write(): boolean {
    if (this.#batch.length === 0) return false;
    const lines = this.#batch.map((call) => `${JSON.stringify(call)}\n`).join("");
    this.#batch = [];
    try {
      this.#append(lines);
      this.#isFailing = false;
    } catch (error) {
      const message = `The call log cannot be written, so calls go unrecorded (${messageOf(error)}).`;
      if (!this.#isFailing) this.#warn({ level: "warning", code: "log-unwritable", message, file: this.#files[0] });
      this.#isFailing = true;
    }
    return true;
  }

  #append(lines: string): void {
    const [file] = this.#files;
    const descriptor = openForAppend(file);
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) throw new Error("it is not a regular file");
      writeFileSync(descriptor, endsMidLine(descriptor, stats.size) ? `\n${lines}` : lines);
      // Another host may have rotated it in the meantime.
      if (stats.size + lines.length >= ROTATE_BYTES && statOf(file)?.ino === stats.ino) this.#rotate();
    } finally {
      closeSync(descriptor);
    }
  }

  #rotate(): void {
    const [current, older, oldest] = this.#files;
    if (statOf(older)) renameSync(older, oldest);
    if (statOf(current)) renameSync(current, older);
  }
}

function openForAppend(file: string): number {
  try {
    return openSync(file, APPEND, 0o600);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    mkdirSync(path.dirname(file), { recursive: true });
    return openSync(file, APPEND, 0o600);
  }
}

/** A crash or a full disk can leave half a line, which must not swallow the next one. */
function endsMidLine(descriptor: number, size: number): boolean {
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last.toString() !== "\n";
}

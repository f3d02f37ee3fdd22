import { constants, mkdirSync, readSync, renameSync, rmSync, writeSync } from "node:fs";
import path from "node:path";
import { codeOf } from "../errors.ts";
import { statOf } from "../files/stamps.ts";
import { OpenFile } from "./open-file.ts";

/** The most that one file may hold and still be read. */
export const MAX_LOG_BYTES: number = 2000 * 2 ** 20;
const STALE_LOCK_MS = 10_000;

export function logFiles(home: string): [current: string, older: string, oldest: string] {
  const file = path.join(home, "logs", "tool-calls.jsonl");
  return [file, `${file}.1`, `${file}.2`];
}

/** Appends to `tool-calls.jsonl`, which other hosts may be appending to and rotating as well. */
export class LogFile {
  readonly #files: ReturnType<typeof logFiles>;
  readonly #file: OpenFile;
  /** Where our last line ended. If the file still ends there, its last byte need not be read. */
  #end = 0;

  constructor(home: string) {
    this.#files = logFiles(home);
    this.#file = new OpenFile(this.#files[0], constants.O_APPEND);
  }

  /** Throws if a line could not be appended for want of a file. */
  check(): void {
    if (this.#file.current().isNew) this.#end = 0;
  }

  /** Then rotates, so that the three files hold about `keepBytes` together. */
  append(line: string, keepBytes: number): void {
    const { descriptor, size, isNew } = this.#file.current();
    const isTorn = (isNew || size !== this.#end) && endsMidLine(descriptor, size);
    const bytes = Buffer.from(isTorn ? `\n${line}\n` : `${line}\n`);
    // One write, so that the lines of two hosts cannot mix.
    if (writeSync(descriptor, bytes) < bytes.length) throw new Error("the disk is full");
    this.#end = size + bytes.length;
    const limit = keepBytes / this.#files.length;
    if (this.#end >= limit) this.#rotate(limit);
  }

  close(): void {
    this.#file.close();
  }

  /** Two hosts that rotated at once would drop a file too many. Whoever finds the lock taken leaves it to the other. */
  #rotate(limit: number): void {
    const [current, older, oldest] = this.#files;
    const lock = `${current}.rotating`;
    try {
      mkdirSync(lock);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
      const age = Date.now() - (statOf(lock)?.mtimeMs ?? Date.now());
      if (Math.abs(age) > STALE_LOCK_MS) rmSync(lock, { recursive: true, force: true });
      return;
    }
    try {
      if ((statOf(current)?.size ?? 0) < limit) return;
      if (statOf(older)) renameSync(older, oldest);
      renameSync(current, older);
    } finally {
      rmSync(lock, { recursive: true, force: true });
    }
  }
}

/** A crash or a full disk can leave half a line, which must not swallow the next one. */
function endsMidLine(descriptor: number, size: number): boolean {
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last.toString() !== "\n";
}

import { constants, mkdirSync, readdirSync, readSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { codeOf, statIfPresent, statOf } from "@crystal-tools/files";
import { OpenFile, writeWhole } from "./open-file.ts";

const STALE_LOCK_MS = 10_000;
const DAY_MS = 86_400_000;

export function callLogFile(home: string): string {
  return path.join(home, "logs", "tool-calls.jsonl");
}

/** All the files of the log, newest first. */
export function logFiles(home: string): string[] {
  const current = callLogFile(home);
  return [...rotationOf(current), ...archivesOf(current)];
}

function rotationOf(current: string): [current: string, older: string, oldest: string] {
  return [current, `${current}.1`, `${current}.2`];
}

/** The files that `keepDays` saved from rotation, newest first. Each name ends in the time when it was saved. */
function archivesOf(current: string): string[] {
  const folder = path.dirname(current);
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  const archives = names.filter((name) => /^tool-calls\.jsonl\.\d{13}$/.test(name));
  return archives
    .sort()
    .reverse()
    .map((name) => path.join(folder, name));
}

/** Saves the file that rotation is about to replace, and deletes those whose last line is older than `keepDays`. */
function archive(current: string, oldest: string, keepDays: number): void {
  const isOld = (file: string): boolean => Date.now() - (statIfPresent(file)?.mtimeMs ?? -Infinity) > keepDays * DAY_MS;
  const archives = archivesOf(current);
  // Two rotations may come within a millisecond, or the clock may be set back.
  const time = Math.max(Date.now(), Number(path.extname(archives[0] ?? "").slice(1)) + 1);
  if (!isOld(oldest)) renameSync(oldest, `${current}.${time}`);
  for (const file of archives.filter(isOld)) rmSync(file, { force: true });
}

/** Appends to a log, which other hosts may be appending to and rotating as well. */
export class LogFile {
  readonly #files: ReturnType<typeof rotationOf>;
  readonly #file: OpenFile;
  /** Where our last line ended. If the file still ends there, it ends with a whole line. */
  #end = 0;

  constructor(file: string) {
    this.#files = rotationOf(file);
    this.#file = new OpenFile(file, constants.O_APPEND);
  }

  /** Throws if a line could not be appended for want of a file. */
  check(): void {
    if (this.#file.current().isNew) this.#end = 0;
  }

  /** Then rotates, so that the three files hold about `keepBytes` together. */
  append(line: string, keepBytes: number, keepDays?: number): void {
    const { descriptor, size, isNew } = this.#file.current();
    const bytes = Buffer.from(`${line}\n`);
    // In one write, so that the lines of two hosts cannot mix.
    writeWhole(descriptor, bytes);
    // A crash or a full disk can leave half a line, which has now swallowed ours. This cannot be told beforehand,
    // because a line that another host is still writing looks the same.
    if ((isNew || size !== this.#end) && followsHalfLine(descriptor, size, bytes)) writeWhole(descriptor, bytes);
    this.#end = size + bytes.length;
    const limit = keepBytes / this.#files.length;
    if (this.#end >= limit) this.#rotate(limit, keepDays);
  }

  close(): void {
    this.#file.close();
  }

  /** Two hosts that rotated at once would drop a file too many. Whoever finds the lock taken leaves it to the other. */
  #rotate(limit: number, keepDays: number | undefined): void {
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
      if (keepDays !== undefined) archive(current, oldest, keepDays);
      if (statOf(older)) renameSync(older, oldest);
      renameSync(current, older);
    } finally {
      rmSync(lock, { recursive: true, force: true });
    }
  }
}

/** For a line that is written seldom. Nothing is rotated. */
export function appendOnce(file: string, line: string): void {
  const log = new LogFile(file);
  try {
    log.append(line, Infinity);
  } finally {
    log.close();
  }
}

/** Whether `line` stands at `offset`, with no line break before it. */
function followsHalfLine(descriptor: number, offset: number, line: Buffer): boolean {
  if (offset === 0) return false;
  const found = Buffer.alloc(1 + line.length);
  readSync(descriptor, found, 0, found.length, offset - 1);
  return found.toString("latin1", 0, 1) !== "\n" && found.subarray(1).equals(line);
}

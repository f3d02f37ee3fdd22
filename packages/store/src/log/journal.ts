import { futimesSync, rmSync, writeSync } from "node:fs";
import path from "node:path";
import { OpenFile, writeWhole } from "./open-file.ts";
import { HEARTBEAT_MS, journalName } from "./owner.ts";

/** Written over the first byte of a start whose call has ended. */
export const ENDED = "#";
/** A journal is begun anew once ended calls take this much of it, and more than the running ones do. */
const SLACK_BYTES = 256 * 1024;

export function journalFolder(home: string): string {
  return path.join(home, "logs", "running");
}

/** The calls that one host has started: for each, the line that belongs in the log should the host die. */
export class Journal {
  readonly #folder: string;
  readonly #running = new Map<string, { readonly bytes: Buffer; offset: number }>();
  #file: OpenFile | undefined;
  #descriptor: number | undefined;
  #heartbeat: NodeJS.Timeout | undefined;
  #size = 0;
  #runningBytes = 0;

  constructor(home: string) {
    this.#folder = journalFolder(home);
  }

  add(id: string, line: string): void {
    const bytes = Buffer.from(`${line}\n`);
    // After a write that failed, the next one takes the same place.
    writeWhole(this.#whole(), bytes, this.#size);
    this.#running.set(id, { bytes, offset: this.#size });
    this.#size += bytes.length;
    this.#runningBytes += bytes.length;
    this.#heartbeat ??= setInterval(() => this.#touch(), HEARTBEAT_MS).unref();
  }

  remove(id: string): void {
    const start = this.#running.get(id);
    if (!start) return;
    this.#running.delete(id);
    this.#runningBytes -= start.bytes.length;
    if (this.#descriptor !== undefined) writeSync(this.#descriptor, ENDED, start.offset);
  }

  /** A start that was never removed stays on disk. */
  close(): void {
    clearInterval(this.#heartbeat);
    if (this.#file && this.#running.size === 0) discard(this.#file);
    this.#file?.close();
    this.#file = this.#descriptor = this.#heartbeat = undefined;
    this.#running.clear();
    this.#size = this.#runningBytes = 0;
  }

  /** The descriptor of a journal that holds every running call. */
  #whole(): number {
    const descriptor = this.#descriptor;
    this.#descriptor = undefined;
    if (descriptor === undefined || this.#file?.current().isNew) return this.#beginAnew();
    this.#descriptor = descriptor;
    if (this.#size - this.#runningBytes <= Math.max(SLACK_BYTES, this.#runningBytes)) return descriptor;
    try {
      return this.#beginAnew();
    } catch {
      return descriptor; // The old one is only large.
    }
  }

  /** Nothing changes until the new journal is whole. */
  #beginAnew(): number {
    const [old, file] = [this.#file, new OpenFile(path.join(this.#folder, journalName()))];
    const starts = [...this.#running.values()];
    try {
      const { descriptor } = file.current();
      writeWhole(descriptor, Buffer.concat(starts.map(({ bytes }) => bytes)), 0);
      [this.#file, this.#descriptor, this.#size] = [file, descriptor, 0];
    } catch (error) {
      discard(file);
      throw error;
    }
    for (const start of starts) [start.offset, this.#size] = [this.#size, this.#size + start.bytes.length];
    if (old) discard(old);
    return this.#descriptor;
  }

  #touch(): void {
    try {
      if (this.#descriptor !== undefined) futimesSync(this.#descriptor, new Date(), new Date());
    } catch {
      // The next write will fail too, and say so.
    }
  }
}

function discard(file: OpenFile): void {
  file.close();
  try {
    rmSync(file.path, { force: true });
  } catch {
    // Whoever next finds it abandoned removes it.
  }
}

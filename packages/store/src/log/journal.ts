import { futimesSync, rmSync, writeSync } from "node:fs";
import path from "node:path";
import { OpenFile } from "./open-file.ts";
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
    const isStale = this.#size - this.#runningBytes > Math.max(SLACK_BYTES, this.#runningBytes);
    const old = isStale ? this.#file : undefined;
    if (!this.#file || old) this.#file = new OpenFile(path.join(this.#folder, journalName()));
    try {
      this.#descriptor = undefined;
      const { descriptor, isNew } = this.#file.current();
      this.#descriptor = descriptor;
      if (isNew) {
        this.#size = 0;
        for (const start of this.#running.values()) start.offset = this.#write(descriptor, start.bytes);
      }
      const bytes = Buffer.from(`${line}\n`);
      this.#running.set(id, { bytes, offset: this.#write(descriptor, bytes) });
      this.#runningBytes += bytes.length;
    } finally {
      if (old) discard(old);
    }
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

  /** Gives the offset. After a write that failed, the next one takes the same place. */
  #write(descriptor: number, bytes: Buffer): number {
    const offset = this.#size;
    if (writeSync(descriptor, bytes, 0, bytes.length, offset) < bytes.length) throw new Error("the disk is full");
    this.#size += bytes.length;
    return offset;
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
  rmSync(file.path, { force: true });
}

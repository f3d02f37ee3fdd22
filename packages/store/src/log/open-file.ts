import { closeSync, constants, fstatSync, mkdirSync, openSync, writeSync } from "node:fs";
import path from "node:path";
import { codeOf, statOf } from "@crystal-tools/files";

/** A private file that stays open between writes, since opening it would cost a call more than all else in the log. */
export class OpenFile {
  readonly path: string;
  readonly #flags: number;
  #open: { readonly descriptor: number; readonly ino: number } | undefined;

  constructor(file: string, flags = 0) {
    this.path = file;
    // Without O_NONBLOCK, a FIFO in the file's place would hold up the host.
    this.#flags = flags | constants.O_RDWR | constants.O_CREAT | constants.O_NONBLOCK;
  }

  /** The file that has the name now. `isNew` if it is not the one of last time, which was rotated or deleted. */
  current(): { descriptor: number; size: number; isNew: boolean } {
    const named = this.#open && statOf(this.path);
    if (this.#open && named?.ino === this.#open.ino) {
      return { descriptor: this.#open.descriptor, size: named.size, isNew: false };
    }
    this.close();
    const descriptor = this.#create();
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) {
      closeSync(descriptor);
      throw new Error("it is not a regular file");
    }
    this.#open = { descriptor, ino: stats.ino };
    return { descriptor, size: stats.size, isNew: true };
  }

  close(): void {
    if (this.#open) closeSync(this.#open.descriptor);
    this.#open = undefined;
  }

  #create(): number {
    try {
      return openSync(this.path, this.#flags, 0o600);
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      mkdirSync(path.dirname(this.path), { recursive: true });
      return openSync(this.path, this.#flags, 0o600);
    }
  }
}

/** In one write, at `offset` or else at the file's end. */
export function writeWhole(descriptor: number, bytes: Buffer, offset?: number): void {
  if (writeSync(descriptor, bytes, 0, bytes.length, offset) < bytes.length) throw new Error("the disk is full");
}

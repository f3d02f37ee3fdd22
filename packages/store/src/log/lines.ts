import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { isAbsence, statIfPresent } from "@crystal-tools/files";

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 0x0a;

export interface Line {
  /** Trimmed. */
  readonly text: string;
  readonly offset: number;
}

/** A file of lines as it was when it was opened, read a piece at a time, however large it is or whatever renames it. */
export class LineFile implements Disposable {
  readonly path: string;
  readonly ino: number;
  readonly size: number;
  readonly #descriptor: number;

  /** Gives nothing if there is no such file, and throws if it cannot be read. */
  static open(file: string): LineFile | undefined {
    try {
      // Opening a FIFO or a device can block or act.
      if (statIfPresent(file)?.isFile() === false) throw new Error("it is not a regular file");
      return new LineFile(file, openSync(file, constants.O_RDONLY | constants.O_NONBLOCK));
    } catch (error) {
      if (isAbsence(error)) return undefined;
      throw error;
    }
  }

  private constructor(file: string, descriptor: number) {
    this.path = file;
    this.#descriptor = descriptor;
    ({ ino: this.ino, size: this.size } = fstatSync(descriptor));
  }

  /** The last one is what follows the last line break, so it is empty or unfinished. */
  *forwards(start = 0): Generator<Line> {
    let [rest, offset]: [Buffer, number] = [Buffer.alloc(0), start];
    for (let at = start; at < this.size; at += CHUNK_BYTES) {
      rest = Buffer.concat([rest, this.#read(at, Math.min(at + CHUNK_BYTES, this.size))]);
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        yield { text: rest.toString("utf8", 0, end).trim(), offset };
        [rest, offset] = [rest.subarray(end + 1), offset + end + 1];
      }
    }
    yield { text: rest.toString().trim(), offset };
  }

  *backwards(): Generator<Line> {
    let rest: Buffer = Buffer.alloc(0);
    for (let end = this.size; end > 0; end -= CHUNK_BYTES) {
      const start = Math.max(0, end - CHUNK_BYTES);
      rest = Buffer.concat([this.#read(start, end), rest]);
      for (let at = rest.lastIndexOf(NEWLINE); at >= 0; at = rest.lastIndexOf(NEWLINE)) {
        yield { text: rest.toString("utf8", at + 1).trim(), offset: start + at + 1 };
        rest = rest.subarray(0, at);
      }
    }
    yield { text: rest.toString().trim(), offset: 0 };
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }

  #read(start: number, end: number): Buffer {
    const bytes = Buffer.alloc(end - start);
    readSync(this.#descriptor, bytes, 0, bytes.length, start);
    return bytes;
  }
}

/** Gives nothing for a line that is not a JSON object with text under each of `keys`. */
export function parseRecord<T>(line: string, keys: readonly (keyof T)[]): T | undefined {
  try {
    const record = JSON.parse(line) as T;
    return keys.every((key) => typeof record[key] === "string") ? record : undefined;
  } catch {
    return undefined;
  }
}

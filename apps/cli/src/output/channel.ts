import { fstatSync, statSync, writeSync } from "node:fs";
import { devNull } from "node:os";
import { styleText } from "node:util";

export type Style = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";

const DEFAULT_WIDTH = 80;
const DESCRIPTORS = { stdout: 1, stderr: 2 };

/** Stdout or stderr. The stream is touched only when needed, since setting one up takes milliseconds. */
export class Channel {
  readonly #name: "stdout" | "stderr";
  #opened: NodeJS.WriteStream | undefined;
  #isTerminal: boolean | undefined;
  #failure: NodeJS.ErrnoException | undefined;

  constructor(name: "stdout" | "stderr") {
    this.#name = name;
  }

  get #stream(): NodeJS.WriteStream {
    this.#opened ??= process[this.#name].on("error", (error) => {
      this.#failure ??= error;
    });
    return this.#opened;
  }

  get isTerminal(): boolean {
    this.#isTerminal ??= couldBeTerminal(DESCRIPTORS[this.#name]) && this.#stream.isTTY === true;
    return this.#isTerminal;
  }

  /** A terminal that understands escape sequences. */
  get canDraw(): boolean {
    return this.isTerminal && process.env.TERM !== "dumb";
  }

  get width(): number {
    return (this.isTerminal && this.#stream.columns) || DEFAULT_WIDTH;
  }

  /** How much has been written that the reader has not taken yet. */
  get backlog(): number {
    return this.#opened?.writableLength ?? 0;
  }

  paint(style: Style | undefined, text: string): string {
    if (!style || !text || !this.canDraw || process.env.NO_COLOR) return text;
    return styleText(style, text, { validateStream: false });
  }

  write(text: string): void {
    if (!text || this.#failure) return;
    // A direct write can block, and a server must not stall on a client that never reads its stderr.
    const direct = this.#name === "stdout" && !this.#opened && !this.isTerminal;
    const rest = direct ? writeAtOnce(DESCRIPTORS.stdout, Buffer.from(text)) : text;
    if (rest.length > 0) this.#stream.write(rest);
  }

  /** Waits until all is written. Gives the error that lost some, unless it is only that the reader has left. */
  async flush(): Promise<Error | undefined> {
    const stream = this.#opened;
    if (stream && !this.#failure) {
      const late = await new Promise<Error | null | undefined>((written) => stream.write("", written));
      this.#failure ??= late ?? undefined;
    }
    return this.#failure?.code === "EPIPE" || this.#failure?.code === "ECONNRESET" ? undefined : this.#failure;
  }
}

function couldBeTerminal(descriptor: number): boolean {
  // A plain stat of a pipe stays in a buffer that Node's `realpathSync` reads, and `require` then stops following links.
  const stats = fstatSync(descriptor, { bigint: true });
  return (
    process.platform === "win32" ||
    (stats.isCharacterDevice() && stats.rdev !== statSync(devNull, { bigint: true }).rdev)
  );
}

/** Gives what the descriptor did not take. The stream can wait for room, or meet the same error and report it. */
function writeAtOnce(descriptor: number, bytes: Buffer): Buffer {
  try {
    return bytes.subarray(writeSync(descriptor, bytes));
  } catch {
    return bytes;
  }
}

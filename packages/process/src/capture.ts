import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Gap } from "@crystal-tools/contract/runner";
import { ignore, isWindows, spawnScript } from "./system.ts";

/** Every read leaves a buffer for the garbage collector, which lets a long flood pile up tens of megabytes. */
const FLOOD_BYTES = 4 * 1024 * 1024;

/** Holds a bounded part of what a process prints. */
export interface Keeper {
  readonly text: string;
  /** Where the middle of `text` was dropped. */
  readonly gap?: Gap | undefined;
  /** Takes the next piece, and says whether it wants any more. */
  keep(piece: string): boolean;
}

/** Keeps the start of a text: a little more than `limit`, so that the host can tell that there was more. */
export function keepStart(limit: number): Keeper {
  const keeper = { text: "", keep: (piece: string): boolean => (keeper.text += piece).length <= limit };
  return keeper;
}

/** Drains a stream, and gives it to a keeper as text. Bytes that are not UTF-8 become U+FFFD. */
export class Capture {
  /** Resolves once there is no more to read. */
  readonly closed: Promise<void>;
  readonly #stream: Readable;
  readonly #keeper: Keeper;
  readonly #decoder = new StringDecoder("utf8");
  #wanted = true;
  #dropped = 0;

  constructor(stream: Readable, keeper: Keeper) {
    this.#stream = stream;
    this.#keeper = keeper;
    this.closed = new Promise((resolve) => stream.once("close", resolve));
    stream.on("error", ignore).on("data", (chunk: Buffer) => {
      if (this.#wanted) this.#wanted = keeper.keep(this.#decoder.write(chunk));
      else this.#drop(chunk.length);
    });
  }

  /** Lets go of the stream, and gives what was kept. */
  finish(): string {
    this.#stream.destroy();
    if (this.#wanted) this.#keeper.keep(this.#decoder.end());
    return this.#keeper.text;
  }

  /**
   * Passes a stream that is still open to a `cat`, which discards the rest and ends with the last writer. Merely
   * closing it would kill a background process with SIGPIPE the next time it printed.
   */
  handOver(): void {
    if (this.#stream.destroyed || this.#stream.readableEnded || isWindows) return;
    if (startDiscarding(this.#stream)) this.#stream.destroy();
    else this.#stream.resume();
  }

  #drop(bytes: number): void {
    this.#dropped += bytes;
    if (this.#dropped < FLOOD_BYTES) return;
    this.#dropped = 0;
    this.handOver();
  }
}

function startDiscarding(stream: Readable): boolean {
  try {
    // The shell gives a background command an empty input, unless it is redirected from another descriptor.
    return spawnScript("exec 3<&0; cat <&3 &", [stream, "ignore", "ignore"]).on("error", ignore).pid !== undefined;
  } catch {
    return false;
  }
}

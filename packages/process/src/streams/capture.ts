import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Gap } from "@crystal-tools/contract/runner";
import { BothEnds } from "@crystal-tools/output";
import { spawnScript } from "../supervision/spawn.ts";
import { ignore, isWindows } from "../system.ts";
import { type Fifo, fifoClosed, recycleFifo } from "./fifo-pool.ts";

/** Every pipe is read into this, and decoded at once. A new buffer for each read would pile up during a flood. */
let shared: Buffer | undefined;

/** Drains one output of a process, and keeps both ends of it as text. Bytes that are not UTF-8 become U+FFFD. */
export class Capture {
  /** Resolves once there is no more to read. */
  closed: Promise<unknown> = Promise.resolve();
  readonly #decoder = new StringDecoder("utf8");
  readonly #kept: BothEnds;
  readonly #onText: ((piece: string) => void) | undefined;
  #stream: Readable | undefined;

  constructor(limit: number, onText?: (piece: string) => void) {
    this.#kept = new BothEnds(limit);
    this.#onText = onText;
  }

  readFifo(fifo: Fifo): void {
    const buffer = (shared ??= Buffer.allocUnsafeSlow(64 * 1024));
    const callback = (length: number): boolean => {
      this.#add(this.#decoder.write(buffer.subarray(0, length)));
      return true;
    };
    const { Socket } = process.getBuiltinModule("node:net");
    const socket = new Socket({ fd: fifo.reader, readable: true, writable: false, onread: { buffer, callback } });
    this.#watch(socket.prependOnceListener("end", () => recycleFifo(fifo)).once("close", fifoClosed));
  }

  readStream(stream: Readable): void {
    this.#watch(stream.on("data", (chunk: Buffer) => this.#add(this.#decoder.write(chunk))));
  }

  /**
   * Passes a stream that is still open to a `cat`, which discards the rest and ends with the last writer. Merely
   * closing it would kill a background process with SIGPIPE the next time it printed.
   */
  async handOver(): Promise<void> {
    const stream = this.#stream;
    if (!stream || stream.destroyed || stream.readableEnded || isWindows) return;
    // The shell gives a background command an empty input, unless it is redirected from another descriptor.
    await spawnScript("exec 3<&0; cat <&3 &", [stream, "ignore", "ignore"]).catch(ignore);
  }

  /** Lets go of the stream, and gives what was kept. */
  async finish(): Promise<{ readonly text: string; readonly gap?: Gap }> {
    this.#stream?.destroy();
    await this.closed;
    this.#add(this.#decoder.end());
    return this.#kept.result();
  }

  #watch(stream: Readable): void {
    this.#stream = stream.on("error", ignore);
    this.closed = new Promise((resolve) => stream.once("close", resolve));
  }

  #add(piece: string): void {
    if (piece === "") return;
    this.#kept.add(piece);
    this.#onText?.(piece);
  }
}

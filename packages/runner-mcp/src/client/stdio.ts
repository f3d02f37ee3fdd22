import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import type { SupervisedProcess } from "@crystal-tools/process";
import { type JSONRPCMessage, serializeMessage } from "@modelcontextprotocol/client";
import { onLines } from "./lines.ts";
import { parseMessage } from "./message.ts";
import { MAX_MESSAGE_BYTES, type ServerTransport, TOO_LARGE } from "./transport.ts";

/** Characters kept of the end of what a server prints. */
const TAIL_LENGTH = 4000;
const LONGEST_LOG_LINE = 65_536;
/** A banner or a stray log line on stdout is passed over. This many in a row are not the protocol at all. */
const MAX_STRAY_LINES = 1000;
/** How long to wait for the last output of a server that has exited. Only a child of its own keeps the pipes open. */
const LINGER_MS = 300;

/** Speaks to a process that we supervise. The SDK's own transport would start one itself, outside the sandbox. */
export class StdioTransport implements ServerTransport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  ending: string | undefined;
  tail = { text: "", isCut: false };
  readonly #running: SupervisedProcess;
  readonly #log: (text: string) => void;
  readonly #ended: Promise<void>;
  #strayLines = 0;
  /** We closed it, so how it then exits explains nothing. */
  #isStopped = false;

  constructor(running: SupervisedProcess, log: (text: string) => void) {
    this.#running = running;
    this.#log = log;
    const { stdin, stdout, stderr } = running.child;
    // Writing to a server that has just died is an error, but its exit already tells of that.
    stdin?.on("error", () => {});
    onLines(stdout as Readable, MAX_MESSAGE_BYTES, (line, isFinished) =>
      isFinished ? this.#receive(line) : this.#end(TOO_LARGE),
    );
    stderr?.on("data", (piece: string) => this.#keep(piece));
    onLines(stderr as Readable, LONGEST_LOG_LINE, (line) => log(line));
    this.#ended = this.#awaitExit([stdout, stderr] as Readable[]);
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.ending) throw new Error(this.ending);
    this.#running.child.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    this.#isStopped ||= !this.ending;
    this.#end();
    return this.#ended;
  }

  footer(failed: boolean): string | undefined {
    return this.#running.footer?.(failed);
  }

  #receive(line: string): void {
    if (this.ending || line.trim() === "") return;
    const message = parseMessage(line);
    if (!message) {
      this.#keep(`(on stdout) ${line}\n`);
      this.#log(line);
      if (++this.#strayLines > MAX_STRAY_LINES) this.#end("prints text that is not MCP on its stdout");
      return;
    }
    this.#strayLines = 0;
    this.onmessage?.(message);
  }

  #keep(piece: string): void {
    const text = this.tail.text + piece;
    this.tail = { text: text.slice(-TAIL_LENGTH), isCut: this.tail.isCut || text.length > TAIL_LENGTH };
  }

  #end(why?: string): void {
    if (!this.#isStopped) this.ending ??= why;
    this.#running.child.stdin?.destroy();
    void this.#running.terminate();
  }

  async #awaitExit(streams: readonly Readable[]): Promise<void> {
    const { code, signal } = await this.#running.exited;
    const drained = Promise.allSettled(streams.map((stream) => finished(stream, { writable: false })));
    await Promise.race([drained, setTimeout(LINGER_MS, undefined, { ref: false })]);
    this.#end(code === null ? `was ended by ${signal}` : `exited with status ${code}`);
    for (const stream of streams) stream.destroy();
    await this.#running.terminate();
    this.onclose?.();
  }
}

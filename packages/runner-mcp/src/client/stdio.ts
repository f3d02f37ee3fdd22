import type { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { SupervisedProcess } from "@crystal-tools/process";
import { type JSONRPCMessage, serializeMessage } from "@modelcontextprotocol/client";
import { readLines } from "./lines.ts";
import { splitLine } from "./message.ts";
import { Traffic } from "./traffic.ts";
import { MAX_MESSAGE_BYTES, type ServerTransport, TOO_LARGE } from "./transport.ts";

/** Characters kept of the end of what a server prints. */
const TAIL_LENGTH = 4000;
const LONGEST_LOG_LINE = 65_536;
/** Characters of our answers to its own requests that a server may leave unread. */
const MAX_UNREAD = 2 ** 20;
/** How long a server gets to save and exit once its input has closed. */
const PATIENCE_MS = 2000;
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
  readonly #traffic = new Traffic((why) => this.#kill(why));
  readonly #ended: Promise<void>;
  #unread = 0;
  #hasExited = false;
  /** We closed it, so how it then exits explains nothing. */
  #stopping: Promise<void> | undefined;

  constructor(running: SupervisedProcess, log: (text: string) => void) {
    this.#running = running;
    this.#log = log;
    const { stdin, stdout, stderr } = running.child;
    // Writing to a server that has just died is an error, but its exit already tells of that.
    stdin?.on("error", () => {});
    const reading = Promise.allSettled([
      readLines(stdout as Readable, MAX_MESSAGE_BYTES, (line, isFinished) => {
        if (isFinished) this.#receive(line);
        else this.#kill(TOO_LARGE);
        return this.#pause();
      }),
      readLines(stderr as Readable, LONGEST_LOG_LINE, (line) => {
        this.#passOver(line);
        return this.#pause();
      }),
    ]);
    stderr?.on("data", (piece: string) => this.#keep(piece));
    this.#ended = this.#awaitExit(reading);
  }

  async start(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.ending) throw new Error(this.ending);
    this.#traffic.sent(message);
    const text = serializeMessage(message);
    const answered = "method" in message ? 0 : text.length;
    if ((this.#unread += answered) > MAX_UNREAD) return this.#kill("leaves the answers to its requests unread");
    this.#running.child.stdin?.write(text, () => (this.#unread -= answered));
  }

  close(): Promise<void> {
    if (!this.ending) this.#stopping ??= this.#stop();
    return this.#ended;
  }

  footer(failed: boolean, output: string): string | undefined {
    return this.#running.footer?.(failed, output);
  }

  voided(): string | undefined {
    return this.#running.voided?.();
  }

  #receive(line: string): void {
    if (this.ending) return;
    const { stray, message } = splitLine(line);
    if (stray.trim()) this.#keep(`(on stdout) ${stray}\n`);
    if (stray || !message) this.#passOver(stray);
    if (!message) return;
    this.#traffic.heard(message, () => line.length - stray.length);
    this.onmessage?.(message);
  }

  #passOver(text: string): void {
    if (this.ending) return;
    this.#traffic.passedOver(text.length);
    if (text.trim()) this.#log(text);
  }

  /** What a server left in the pipes when it exited is little, and may hold its last answer. */
  #pause(): Promise<void> | undefined {
    return this.#hasExited ? undefined : this.#traffic.pause();
  }

  #keep(piece: string): void {
    const text = this.tail.text + piece;
    this.tail = { text: text.slice(-TAIL_LENGTH), isCut: this.tail.isCut || text.length > TAIL_LENGTH };
  }

  async #stop(): Promise<void> {
    const running = this.#running;
    const letExit = async (): Promise<void> => {
      running.child.stdin?.end();
      await Promise.race([running.exited, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
    };
    await (running.terminateAfter?.(letExit) ?? letExit().then(() => running.terminate()));
  }

  #kill(why: string): void {
    if (!this.#stopping) this.ending ??= why;
    this.#running.child.stdin?.destroy();
    this.#running.child.stdout?.destroy();
    void this.#running.terminate();
  }

  async #awaitExit(reading: Promise<unknown>): Promise<void> {
    const { code, signal } = await this.#running.exited;
    this.#hasExited = true;
    await Promise.race([reading, setTimeout(LINGER_MS, undefined, { ref: false })]);
    this.#kill(code === null ? `was ended by ${signal}` : `exited with status ${code}`);
    this.#running.child.stderr?.destroy();
    await this.#running.terminate();
    this.onclose?.();
  }
}

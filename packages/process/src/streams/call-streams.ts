import type { ChildProcess } from "node:child_process";
import { closeSync } from "node:fs";
import type { ToolOutput } from "@crystal-tools/contract/runner";
import { atMost } from "@crystal-tools/files";
import type { Stdio } from "../supervision/spawn.ts";
import { ignore, isLinux } from "../system.ts";
import { Capture } from "./capture.ts";
import { borrowFifo } from "./fifo-pool.ts";
import { openInput } from "./input.ts";

export type Printed = Pick<ToolOutput, "gaps"> & { readonly text: string; readonly stderr: string };

/** How long to wait for output once the tool has exited. Only a background process keeps its pipes open after that. */
const LINGER_MS = 300;

/** The three streams of one call, in forms that the program can also open by name. */
export class CallStreams {
  readonly #input: string | undefined;
  readonly #outputs: readonly [Capture, Capture];
  /** Our copies of the child's descriptors. Its output cannot end while we hold them. */
  readonly #childEnds: number[] = [];
  #child: ChildProcess | undefined;

  constructor(
    input: string | undefined,
    limit: number,
    onStdout?: (piece: string) => void,
    onStderr?: (piece: string) => void,
  ) {
    this.#input = input;
    this.#outputs = [new Capture(limit, onStdout), new Capture(limit, onStderr)];
  }

  /** Gives the child's `stdio`. Sockets serve on other systems, and where no file can be made. */
  async open(): Promise<Stdio> {
    if (!isLinux) return [this.#input ? "pipe" : "ignore", "pipe", "pipe"];
    const stdio: Stdio = [this.#input ? this.#childEnd(openInput(this.#input)) : "ignore"];
    for (const output of this.#outputs) {
      const fifo = await borrowFifo().catch(() => undefined);
      if (fifo) output.readFifo(fifo);
      stdio.push(this.#childEnd(fifo?.writer));
    }
    return stdio;
  }

  connect(child: ChildProcess): void {
    this.#child = child;
    this.#closeChildEnds();
    if (child.stdout) this.#outputs[0].readStream(child.stdout);
    if (child.stderr) this.#outputs[1].readStream(child.stderr);
    // A tool need not read its input.
    child.stdin?.on("error", ignore).end(this.#input);
  }

  /** Waits a moment for the last of the output. */
  endSoon(): Promise<void> {
    return atMost(LINGER_MS, Promise.all(this.#outputs.map((output) => output.closed)));
  }

  /** Lets a background process that still holds an output go on printing after the call. */
  async handOver(): Promise<void> {
    for (const output of this.#outputs) await output.handOver();
  }

  /** Lets go of everything, and gives what was kept. */
  async close(): Promise<Printed> {
    this.#closeChildEnds();
    this.#child?.stdin?.destroy();
    const [out, err] = await Promise.all([this.#outputs[0].finish(), this.#outputs[1].finish()]);
    const printed = { text: out.text, stderr: err.text };
    return out.gap || err.gap ? { ...printed, gaps: { text: out.gap, stderr: err.gap } } : printed;
  }

  #childEnd(fd: number | undefined): number | "pipe" {
    if (fd !== undefined) this.#childEnds.push(fd);
    return fd ?? "pipe";
  }

  #closeChildEnds(): void {
    for (const fd of this.#childEnds.splice(0)) closeSync(fd);
  }
}

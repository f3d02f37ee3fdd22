import type { Readable } from "node:stream";

/** What bubblewrap reports on `--json-status-fd`. */
export class Status {
  /** Resolves once it has said all that it will. */
  readonly closed: Promise<unknown>;
  #text = "";

  constructor(stream: Readable) {
    stream.setEncoding("utf8").on("data", (piece: string) => (this.#text += piece));
    this.closed = new Promise((resolve) => stream.once("close", resolve));
  }

  /** The sandbox's first process, which leads the program's group. */
  get leader(): number | undefined {
    const pid = /"child-pid": (\d+)\D/.exec(this.#text)?.[1];
    return pid === undefined ? undefined : Number(pid);
  }

  /** bubblewrap gives no exit code for a program that it could not start. */
  get programExited(): boolean {
    return this.#text.includes('"exit-code"');
  }
}

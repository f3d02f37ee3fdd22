import type { Readable } from "node:stream";

/** What bubblewrap reports on `--json-status-fd`. */
export class Status {
  /** The sandbox's first process. Its death ends all the others. Nothing, if bubblewrap failed before making it. */
  readonly leader: Promise<number | undefined>;
  /** Resolves once bubblewrap has said all that it will. */
  readonly closed: Promise<unknown>;
  #text = "";

  constructor(stream: Readable) {
    this.closed = new Promise((resolve) => stream.once("close", resolve));
    this.leader = new Promise((resolve) => {
      stream.setEncoding("utf8").on("data", (piece: string) => {
        this.#text += piece;
        const pid = /"child-pid": (\d+)\D/.exec(this.#text)?.[1];
        if (pid) resolve(Number(pid));
      });
      stream.once("close", () => resolve(undefined));
    });
  }

  /** bubblewrap gives no exit code for a program that it could not start. */
  get programExited(): boolean {
    return this.#text.includes('"exit-code"');
  }
}

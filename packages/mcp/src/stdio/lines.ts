import { type Outlined, Outliner } from "../wire/outliner.ts";

const NEWLINE = 0x0a;

/** Cuts a stream of bytes into messages, one to a line. */
export class LineSplitter {
  #line = new Outliner();

  /** The lines that this chunk completes. */
  *push(chunk: Buffer): Generator<Outlined> {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      this.#line.push(chunk.subarray(start, end));
      start = end + 1;
      yield this.flush();
    }
    if (start < chunk.length) this.#line.push(chunk.subarray(start));
  }

  /** Ends the current line. */
  flush(): Outlined {
    const line = this.#line.end();
    this.#line = new Outliner();
    return line;
  }
}

import type { Gap } from "@crystal-tools/contract/runner";
import { endOf, startOf } from "./cut.ts";

/** Keeps up to `limit` UTF-16 units at each end of a stream of any length. */
export class BothEnds {
  readonly #limit: number;
  #length = 0;
  #start = "";
  // The end is kept in two parts, so that dropping the older one copies nothing.
  #older = "";
  #newer = "";

  constructor(limit: number) {
    this.#limit = limit;
  }

  add(piece: string): void {
    this.#length += piece.length;
    if (this.#start.length <= this.#limit) this.#start += piece;
    this.#newer += piece;
    if (this.#newer.length > this.#limit) [this.#older, this.#newer] = [this.#newer, ""];
  }

  /** The two ends, joined, and where the middle is missing if it is. They are a `ToolOutput`'s `text` and `gaps.text`. */
  result(): { text: string; gap?: Gap } {
    const latest = this.#older + this.#newer;
    if (this.#length <= 2 * this.#limit) {
      return { text: this.#start + latest.slice(latest.length - (this.#length - this.#start.length)) };
    }
    const [start, end] = [startOf(this.#start, this.#limit), endOf(latest, this.#limit)];
    return { text: start + end, gap: { at: start.length, length: this.#length - start.length - end.length } };
  }
}

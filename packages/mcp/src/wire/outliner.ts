import { StringDecoder } from "node:string_decoder";
import { MAX_ENVELOPE_MIB, MAX_INCOMING_MIB, MIB } from "./limits.ts";

const EDGE_LENGTH = 1024;
/** A message is at depth 1, its `params` at 2, and a call's arguments at 3. A batch adds one. */
const PART_DEPTH = 3;

export type Outlined =
  /** In `outline`, each object or array that is a member of `params` or `result` reads `[N]`, for `parts[N]`. */
  | { readonly kind: "whole"; readonly outline: string; readonly parts: readonly string[] }
  /** Of a message past a limit, only the two ends are kept. */
  | { readonly kind: "overlong"; readonly head: string; readonly tail: string };

/**
 * Takes in one message as its bytes arrive, and sets its large parts aside as text. That way the envelope can be parsed
 * without a call's arguments, which may be far too large to parse. Only strings and brackets are recognised here:
 * whether the pieces are JSON is for whoever parses them.
 */
export class Outliner {
  readonly #decoder = new StringDecoder();
  #size = 0;
  #head = "";
  #tail = "";

  #outline = "";
  readonly #parts: string[] = [];
  #openPart = "";
  #depth = 0;
  #partDepth = PART_DEPTH;
  #inString = false;
  #escaped = false;

  get isOverlong(): boolean {
    return this.#size > MAX_INCOMING_MIB * MIB || this.#outline.length > MAX_ENVELOPE_MIB * MIB;
  }

  push(bytes: Buffer): void {
    const text = this.#decoder.write(bytes);
    this.#size += bytes.length;
    this.#head += text.slice(0, EDGE_LENGTH - this.#head.length);
    this.#tail = (this.#tail + text.slice(-EDGE_LENGTH)).slice(-EDGE_LENGTH);
    if (!this.isOverlong) this.#scan(text);
  }

  end(): Outlined {
    if (this.isOverlong) return { kind: "overlong", head: this.#head, tail: this.#tail };
    return { kind: "whole", outline: this.#outline + this.#decoder.end(), parts: this.#parts };
  }

  #scan(text: string): void {
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (this.#inString) {
        this.#inString = this.#escaped || character !== '"';
        this.#escaped = !this.#escaped && character === "\\";
      } else if (character === '"') {
        this.#inString = true;
      } else if (character === "{" || character === "[") {
        if (this.#depth === 0 && character === "[") this.#partDepth = PART_DEPTH + 1;
        if (++this.#depth !== this.#partDepth) continue;
        this.#outline += `${text.slice(start, at)}[${this.#parts.length}]`;
        start = at;
      } else if (character === "}" || character === "]") {
        if (this.#depth-- !== this.#partDepth) continue;
        this.#parts.push(this.#openPart + text.slice(start, at + 1));
        this.#openPart = "";
        start = at + 1;
      }
    }
    if (this.#depth >= this.#partDepth) this.#openPart += text.slice(start);
    else this.#outline += text.slice(start);
  }
}

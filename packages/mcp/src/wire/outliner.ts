import { StringDecoder } from "node:string_decoder";
import { MAX_ARGUMENTS_MIB, MAX_ENVELOPE_MIB, MAX_INCOMING_MIB, MIB } from "./limits.ts";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;

/** The inside of a string, up to its next quote or escape. */
const PLAIN_TEXT = /[^"\\]*/y;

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
      const code = text.charCodeAt(at);
      if (this.#inString) {
        if (this.#escaped) this.#escaped = false;
        else if (code === BACKSLASH) this.#escaped = true;
        else if (code === QUOTE) this.#inString = false;
        else at = endOfPlainText(text, at) - 1;
      } else if (code === QUOTE) {
        this.#inString = true;
      } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
        if (this.#depth === 0 && code === OPEN_BRACKET) this.#partDepth = PART_DEPTH + 1;
        if (++this.#depth !== this.#partDepth) continue;
        this.#outline += `${text.slice(start, at)}[${this.#parts.length}]`;
        start = at;
      } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
        if (this.#depth-- !== this.#partDepth) continue;
        this.#extendPart(text.slice(start, at + 1));
        this.#parts.push(this.#openPart);
        this.#openPart = "";
        start = at + 1;
      }
    }
    if (this.#depth >= this.#partDepth) this.#extendPart(text.slice(start));
    else this.#outline += text.slice(start);
  }

  /** Of a part that is too large, only enough is kept to show that. It lacks its last bracket, so it is never JSON. */
  #extendPart(piece: string): void {
    if (this.#openPart.length <= MAX_ARGUMENTS_MIB * MIB) this.#openPart += piece;
  }
}

function endOfPlainText(text: string, start: number): number {
  PLAIN_TEXT.lastIndex = start;
  PLAIN_TEXT.test(text);
  return PLAIN_TEXT.lastIndex;
}

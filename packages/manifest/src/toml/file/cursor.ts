import { parse } from "smol-toml";

const COMMENT = /#[^\r\n]*/y;
const BARE_KEY = /[\w-]+/y;
/** A number, a boolean or a date. Only a date holds a space, and then a digit follows. */
const BARE_VALUE = /[^\s,\]}#]+(?: \d[^\s,\]}#]*)?/y;

/** Steps over the pieces of text that is already known to be valid TOML. */
export class Cursor {
  readonly #text: string;
  offset: number;

  constructor(text: string, offset = 0) {
    this.#text = text;
    this.offset = offset;
  }

  /** Skips spaces, line breaks and comments, and gives the next character. It is empty at the end of the text. */
  peek(): string {
    for (;;) {
      const character = this.#text.charAt(this.offset);
      if (character === "#") this.#match(COMMENT);
      else if (character === " " || character === "\n" || character === "\t" || character === "\r") this.offset++;
      else return character;
    }
  }

  /** Steps over this punctuation if it comes next. */
  take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.offset++;
    return true;
  }

  /** The parts of a dotted key. */
  key(): string[] {
    const parts: string[] = [];
    do {
      const quoted = isQuote(this.peek());
      const written = quoted ? this.#string() : this.#match(BARE_KEY);
      parts.push(quoted ? (parse(`key = ${written}`).key as string) : written);
    } while (this.take("."));
    return parts;
  }

  skipScalar(): void {
    if (isQuote(this.peek())) this.#string();
    else this.#match(BARE_VALUE);
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    // Taking at least one character means that no text can hold a caller in a loop.
    const found = pattern.exec(this.#text)?.[0] ?? " ";
    this.offset += found.length;
    return found;
  }

  #string(): string {
    const text = this.#text;
    const start = this.offset;
    const quote = text.charAt(start);
    const delimiter = text.startsWith(quote.repeat(3), start) ? quote.repeat(3) : quote;
    let at = start + delimiter.length;
    while (at < text.length && !(text[at] === quote && text.startsWith(delimiter, at))) {
      at += quote === '"' && text[at] === "\\" ? 2 : 1;
    }
    at += delimiter.length;
    // A multi-line string may end in quotes of its own.
    while (delimiter.length === 3 && text[at] === quote) at++;
    this.offset = at;
    return text.slice(start, at);
  }
}

function isQuote(character: string): boolean {
  return character === '"' || character === "'";
}

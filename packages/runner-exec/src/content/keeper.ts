import type { Keeper } from "@crystal-tools/process";

const MiB = 1024 * 1024;
/** A 20 MiB image is 27 MiB of base64, to which some JSON writers add by escaping `/`, `+` or line breaks. */
const IMAGE_ROOM = 40 * MiB;
const ALL_IMAGES_ROOM = 256 * MiB;
/** For keys, punctuation, spacing and paths. */
const STRUCTURE_ROOM = MiB;
const LONGEST_ESCAPE = String.raw`\u0000`.length;
/** The inside of a string, up to its closing quote or an escape that is not whole yet. */
const STRING_RUN = /(?:[^"\\]+|\\u.{4}|\\[^u])*/sy;

/**
 * Keeps a content document in bounded memory. A prefix of JSON is useless, so this shortens it from the inside: long
 * text is cut where the host would cut it anyway, and only `base64` strings may be large. It judges no syntax.
 */
export class ContentKeeper implements Keeper {
  text = "";
  /** Why the rest was dropped, which leaves `text` unreadable. */
  overflow: string | undefined;
  readonly #textRoom: number;
  /** The string being read, as far as it has been kept. */
  #string: { written: string; readonly isImage: boolean } | undefined;
  #previousString = "";
  #partialEscape = "";
  #imageUnits = 0;

  constructor(textLimit: number) {
    // Enough that, however it is escaped, the host still sees more than it keeps.
    this.#textRoom = (textLimit + 2) * LONGEST_ESCAPE;
  }

  keep(piece: string): boolean {
    const input = this.#partialEscape + piece;
    const kept: string[] = [];
    this.#partialEscape = "";
    for (let at = 0; at < input.length; ) {
      const end = this.#endOfRun(input, at);
      if (this.#wants(input.slice(at, end))) kept.push(input.slice(at, end));
      if (input[end] !== '"') {
        this.#partialEscape = input.slice(end);
        break;
      }
      kept.push('"');
      this.#passQuote();
      at = end + 1;
    }
    this.text += kept.join("");

    if (this.#imageUnits > ALL_IMAGES_ROOM) this.overflow = "it holds more than 8 images of 20 MiB";
    if (this.text.length - this.#imageUnits > this.#textRoom + STRUCTURE_ROOM) {
      this.overflow = "it holds over 1 MiB that is neither its text nor an image";
    }
    return this.overflow === undefined;
  }

  #endOfRun(input: string, at: number): number {
    if (!this.#string) {
      const quote = input.indexOf('"', at);
      return quote < 0 ? input.length : quote;
    }
    STRING_RUN.lastIndex = at;
    STRING_RUN.test(input);
    return STRING_RUN.lastIndex;
  }

  #wants(run: string): boolean {
    const string = this.#string;
    if (!string) return true;
    if (!string.isImage && string.written.length > this.#textRoom) return false;
    string.written += run;
    if (string.isImage) this.#imageUnits += run.length;
    if (string.written.length > IMAGE_ROOM) this.overflow = "an image is over the limit of 20 MiB";
    return true;
  }

  #passQuote(): void {
    this.#previousString = this.#string?.written ?? this.#previousString;
    this.#string = this.#string ? undefined : { written: "", isImage: this.#previousString === "base64" };
  }
}

import { BothEnds } from "@crystal-tools/output";

const MiB = 1024 * 1024;
/** A 20 MiB image is 27 MiB of base64, to which some JSON writers add by escaping `/`, `+` or line breaks. */
const IMAGE_ROOM = 40 * MiB;
const ALL_IMAGES_ROOM = 256 * MiB;
/** Generous, since it only bounds memory. The host holds the data itself to 1 MiB. */
const DATA_ROOM = 2 * MiB;
const LONGEST_ESCAPE = String.raw`\u0000`.length;
/** The inside of a string, up to its closing quote or an escape that is not whole yet. */
const STRING_RUN = /(?:[^"\\]+|\\u.{4}|\\[^u])*/sy;

/** What a string is to a content document. In plain JSON, every string is `data`. */
type Role = "key" | "text" | "image" | "data" | "unused";

/**
 * Keeps a JSON document in bounded memory. Its two ends would be useless, so this shortens it from the inside: spacing
 * is collapsed, and a content document's text is set aside, where only its two ends are kept. It judges no syntax.
 */
export class DocumentKeeper {
  /** The document, with a content document's `text` left empty. */
  json = "";
  /** What that `text` held, decoded. */
  text: BothEnds | undefined;
  /** Why the rest was dropped, which leaves `json` unreadable. */
  overflow: string | undefined;
  readonly #isContent: boolean;
  readonly #textLimit: number;
  #depth = 0;
  /** The key at the top of the document whose value is being read. */
  #field: string | undefined;
  #string: { readonly role: Role; written: string } | undefined;
  #partialEscape = "";
  /** The least that the data can come to, once its escapes are read. */
  #dataSize = 0;
  #imageSize = 0;

  constructor(output: "json" | "content", textLimit: number) {
    this.#isContent = output === "content";
    this.#textLimit = textLimit;
  }

  add(piece: string): void {
    if (this.overflow) return;
    const input = this.#partialEscape + piece;
    const kept: string[] = [];
    this.#partialEscape = "";
    for (let at = 0; at < input.length; ) {
      const end = this.#endOfRun(input, at);
      const run = input.slice(at, end);
      kept.push(this.#string ? this.#inString(this.#string, run) : this.#betweenStrings(run));
      if (input[end] !== '"') {
        this.#partialEscape = input.slice(end);
        break;
      }
      kept.push('"');
      this.#passQuote();
      at = end + 1;
    }
    this.json += kept.join("");

    if (this.#imageSize > ALL_IMAGES_ROOM) this.overflow = "it holds more than 8 images of 20 MiB";
    if (this.#dataSize <= DATA_ROOM) return;
    this.overflow = `it holds over 1 MiB${this.#isContent ? " that is neither its text nor an image" : ""}`;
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

  #betweenStrings(run: string): string {
    for (const mark of run) {
      if (!" \t\r\n".includes(mark)) this.#dataSize++;
      if (mark === "{" || mark === "[") this.#depth++;
      else if (mark === "}" || mark === "]") this.#depth--;
      else if (mark === "," && this.#depth === 1) this.#field = undefined;
    }
    return run.replace(/[ \t\r\n]+/g, " ");
  }

  #inString(string: { readonly role: Role; written: string }, run: string): string {
    if (string.role === "unused") return "";
    // A run that cannot be decoded stays in the document, which then fails to parse.
    const text = string.role === "text" ? decode(run) : undefined;
    if (text !== undefined) {
      this.text?.add(text);
      return "";
    }
    string.written += run;
    if (string.role === "image") this.#imageSize += run.length;
    else this.#dataSize += run.length / LONGEST_ESCAPE;
    if (string.written.length > IMAGE_ROOM) this.overflow = "an image is over the limit of 20 MiB";
    return run;
  }

  #passQuote(): void {
    this.#dataSize++;
    if (this.#string?.role === "key") this.#field = decode(this.#string.written) ?? "";
    this.#string = this.#string ? undefined : { role: this.#roleHere(), written: "" };
    if (this.#string?.role === "text") this.text = new BothEnds(this.#textLimit);
  }

  #roleHere(): Role {
    if (!this.#isContent || this.#field === "data") return "data";
    if (this.#field === "images") return "image";
    if (this.#depth !== 1) return "unused";
    if (this.#field === undefined) return "key";
    return this.#field === "text" ? "text" : "unused";
  }
}

function decode(written: string): string | undefined {
  try {
    return JSON.parse(`"${written}"`);
  } catch {
    return undefined;
  }
}

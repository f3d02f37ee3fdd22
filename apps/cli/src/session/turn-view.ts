import type { TurnEvent } from "@crystal-tools/ai-sdk";
import type { CallStatus } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import type { Output } from "../output/output.ts";
import { safeLines } from "../output/safe-text.ts";

/** What the next piece of a stream may complete: a CRLF, or a character of two UTF-16 units. */
const INCOMPLETE = /[\r\ud800-\udbff]$/;
const PREVIEW_LENGTH = 200;

/** Prints one turn as it happens: the model's words on stdout, and a line for each call and result on stderr. */
export class TurnView {
  readonly #out: Output;
  readonly #calls: { name: string; status: CallStatus }[] = [];
  #text = "";
  #heldBack = "";
  #lineOpen = false;
  #resumeProgress: (() => void) | undefined;

  constructor(out: Output) {
    this.#out = out;
  }

  show(event: TurnEvent): void {
    if (event.kind === "text") return this.#stream(event.text);
    this.endLine();
    if (event.kind === "call") return this.#out.hint(preview(`> ${event.name} ${event.arguments}`));
    const { status, text } = event.result;
    this.#calls.push({ name: event.name, status });
    this.#out.hint(preview(status === "success" ? `  ${status}` : `  ${status}: ${text.replace(/\s+/g, " ")}`));
  }

  /** Ends the model's words, so that whatever comes next starts a line. */
  endLine(): void {
    this.#write(this.#heldBack);
    this.#heldBack = "";
    if (this.#lineOpen) this.#write("\n");
    this.#resumeProgress?.();
    this.#resumeProgress = undefined;
  }

  finish(cancelled: boolean): void {
    this.#out.result({ text: this.#text, calls: this.#calls, cancelled });
    if (cancelled) this.#out.hint("Cancelled.");
    else if (this.#text === "" && this.#calls.length === 0) this.#out.hint("The model's reply was empty.");
  }

  #stream(piece: string): void {
    if (!this.#resumeProgress) {
      // The spinner would erase a line that is still being written.
      void this.#out.progress.paused(() => new Promise<void>((resume) => (this.#resumeProgress = resume)));
    }
    const text = this.#heldBack + piece;
    this.#heldBack = INCOMPLETE.exec(text)?.[0] ?? "";
    this.#write(text.slice(0, text.length - this.#heldBack.length));
  }

  #write(text: string): void {
    if (text === "") return;
    this.#lineOpen = !text.endsWith("\n");
    this.#text += text;
    if (this.#out.format !== "json") this.#out.write(safeLines(text));
  }
}

function preview(text: string): string {
  return visible(text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH).toWellFormed()}...` : text);
}

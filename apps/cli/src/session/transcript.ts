import type { Note } from "@crystal-tools/contract/runner";
import { Output } from "../output/output.ts";

/** Keeps each line's JSON result, so that a whole session prints as one document. */
export class Transcript extends Output {
  readonly #results: object[] = [];
  #notes: Note[] = [];
  #input = "";

  constructor() {
    super("json");
  }

  begin(input: string): void {
    this.#input = input;
  }

  override result(document: object): void {
    this.#results.push({ input: this.#input, ...document });
  }

  override notes(notes: readonly Note[]): void {
    this.#notes = this.#notes.concat(notes);
  }

  handTo(out: Output): void {
    out.notes(this.#notes);
    out.result({ results: this.#results });
  }
}

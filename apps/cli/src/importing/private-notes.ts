import type { Note } from "@crystal-tools/contract/runner";
import { formatNote } from "../output/note.ts";
import type { Output } from "../output/output.ts";

/** For notes on an agent's file. On a terminal a note would show its line of the file, and with it a secret. */
export function privateNotes(out: Output, notes: readonly Note[]): void {
  if (out.format === "json") out.notes(notes);
  else for (const note of notes) out.say(formatNote(note, out.stderr, { quotes: false }));
}

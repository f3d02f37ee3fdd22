import type { Note } from "@crystal-tools/contract/runner";
import { noteText } from "@crystal-tools/manifest/internal";
import { HostError, type HostErrorCode } from "./errors.ts";

export { noteText };

/** @internal */
export function errorsIn(notes: readonly Note[]): Note[] {
  return notes.filter((note) => note.level === "error");
}

/** An error that gives the errors among `notes`, a line each, after `lead`. */
export function errorFromNotes(code: HostErrorCode, notes: readonly Note[], lead?: string): HostError {
  const errors = errorsIn(notes);
  return new HostError(code, [lead ?? [], errors.map(noteText)].flat().join("\n"), { notes: errors });
}

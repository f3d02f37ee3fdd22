import type { Note } from "@crystal-tools/contract/runner";

export { noteText } from "@crystal-tools/manifest/internal";

/** @internal */
export function errorsIn(notes: readonly Note[]): Note[] {
  return notes.filter((note) => note.level === "error");
}

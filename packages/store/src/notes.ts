import type { Note } from "@crystal-tools/contract/runner";

/** One line, as a compiler would print it. */
export function noteText({ file, line, message }: Note): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

export function errorsIn(notes: readonly Note[]): Note[] {
  return notes.filter((note) => note.level === "error");
}

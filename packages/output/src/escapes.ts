// The escape sequences of ECMA-48. Node's `stripVTControlCharacters` leaves most of a window title behind.
// A sequence that is cut short ends where its line does, so a stray ESC cannot swallow the text after it.
const CONTROL_SEQUENCE = String.raw`(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]?`;
const CONTROL_STRING = String.raw`\x1b[\]PX^_][^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)?`;
const SHORT_ESCAPE = String.raw`\x1b[ -/]*[0-~]?`;
const ESCAPE = new RegExp(`${CONTROL_SEQUENCE}|${CONTROL_STRING}|${SHORT_ESCAPE}`, "g");

/** From the index `start` up to, but not including, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function withoutEscapes(text: string): string {
  return text.replace(ESCAPE, "");
}

export function escapesIn(text: string): Span[] {
  return Array.from(text.matchAll(ESCAPE), ({ index, 0: escape }) => ({ start: index, end: index + escape.length }));
}

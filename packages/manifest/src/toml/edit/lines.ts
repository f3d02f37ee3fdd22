import { lineStart, splice } from "../../text/lines.ts";
import type { Span } from "../file/outline.ts";

/** From the start of the span's first line to the start of the line after its last. */
export function wholeLines(text: string, { start, end }: Span): Span {
  const rest = /[^\r\n]*(?:\r\n?|\n)?/y;
  rest.lastIndex = end;
  return { start: lineStart(text, start), end: end + (rest.exec(text)?.[0].length ?? 0) };
}

export function insert(text: string, offset: number, addition: string): string {
  return splice(text, offset, offset, addition);
}

/** Takes out spans that are in order and do not overlap. */
export function cut(text: string, spans: readonly Span[]): string {
  const before = spans.map(({ start }, index) => text.slice(spans[index - 1]?.end ?? 0, start));
  return before.join("") + text.slice(spans.at(-1)?.end ?? 0);
}

import { escapesIn, type Span } from "../escapes.ts";

/** How far a cut moves to spare an escape sequence. That is room for any colour and for most links. */
const ESCAPE_REACH = 200;

/** At most `length` units from the start. */
export function startOf(text: string, length: number): string {
  return length >= text.length ? text : text.slice(0, unitAround(text, length)?.start ?? length);
}

/** At most `length` units from the end. */
export function endOf(text: string, length: number): string {
  const index = text.length - length;
  return index <= 0 ? text : text.slice(unitAround(text, index)?.end ?? index);
}

/** The character or escape sequence that a cut at `index` would split. Nobody could recognise its second half. */
function unitAround(text: string, index: number): Span | undefined {
  const from = Math.max(0, index - ESCAPE_REACH);
  const to = index + ESCAPE_REACH;
  const escape = escapesIn(text.slice(from, to)).find(({ start, end }) => from + start < index && index < from + end);
  if (escape && from + escape.end < to) return { start: from + escape.start, end: from + escape.end };
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? { start: index - 1, end: index + 1 } : undefined;
}

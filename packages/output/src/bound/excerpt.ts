import { gapLine } from "@crystal-tools/contract/internal";
import type { Gap } from "@crystal-tools/contract/runner";
import type { Redactor } from "../secrets/redactor.ts";
import { endOf, startOf } from "./cut.ts";

/** What is left of one stream. */
export type Excerpt =
  | { readonly kind: "whole" | "start"; readonly text: string }
  | { readonly kind: "ends"; readonly start: string; readonly missing: number; readonly end: string };

/** Drops at once what could never be shown, so that nothing later reads more than `limit` at each end. */
export function excerptOf(text: string, gap: Gap | undefined, limit: number): Excerpt {
  if (!gap && text.length <= 2 * limit) return { kind: "whole", text };
  const start = startOf(text.slice(0, gap?.at), limit);
  const end = endOf(text.slice(gap?.at), limit);
  return { kind: "ends", start, missing: text.length + (gap?.length ?? 0) - start.length - end.length, end };
}

/** `unfinished` says that the stream was stopped, perhaps in the middle of a secret. */
export function redacted(excerpt: Excerpt, redactor: Redactor, unfinished: boolean): Excerpt {
  if (excerpt.kind !== "ends") {
    const { text } = redactor.part(excerpt.text, { atEnd: unfinished || excerpt.kind === "start" });
    return { kind: excerpt.kind, text };
  }
  const start = redactor.part(excerpt.start, { atEnd: true });
  const end = redactor.part(excerpt.end, { atStart: true, atEnd: unfinished });
  return { kind: "ends", start: start.text, missing: excerpt.missing + start.dropped + end.dropped, end: end.text };
}

/** The room that it takes to show all of it. */
export function lengthOf(excerpt: Excerpt): number {
  if (excerpt.kind !== "ends") return excerpt.text.length;
  return excerpt.start.length + gapLine(excerpt.missing).length + excerpt.end.length;
}

/** As much as fits in `room`, with a line in place of the middle. */
export function fit(excerpt: Excerpt, room: number): string {
  if (excerpt.kind === "ends") {
    const { start, missing, end } = excerpt;
    return joinEnds(start, end, start.length + missing + end.length, room);
  }
  const { kind, text } = excerpt;
  return kind === "start" || text.length <= room ? startOf(text, room) : joinEnds(text, text, text.length, room);
}

function joinEnds(start: string, end: string, total: number, room: number): string {
  const shared = Math.max(0, room - gapLine(total).length);
  const keptStart = startOf(start, Math.max(Math.ceil(shared / 2), shared - end.length));
  const keptEnd = endOf(end, shared - keptStart.length);
  return keptStart + gapLine(total - keptStart.length - keptEnd.length) + keptEnd;
}

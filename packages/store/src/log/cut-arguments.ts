import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";

const MAX_BYTES = 64 * 1024;
/** Room for the words that mark a cut. */
const MARK_BYTES = 64;

const sizeOf = (value: JsonValue): number => Buffer.byteLength(JSON.stringify(value));

/** Within 64 KiB. Only the largest properties are cut, so that a long text does not hide the target beside it. */
export function cutArguments(args: JsonValue): { arguments: JsonValue; argumentsCut?: true } {
  if (sizeOf(args) <= MAX_BYTES) return { arguments: args };
  const entries = isJsonObject(args) ? Object.entries(args) : [];
  let room = MAX_BYTES - sizeOf(entries.map(([key]) => key)) - entries.length;
  if (entries.length === 0 || room < entries.length * MARK_BYTES) {
    return { arguments: cut(args, MAX_BYTES), argumentsCut: true };
  }

  const smallestFirst = entries.map((entry) => ({ entry, size: sizeOf(entry[1]) })).sort((a, b) => a.size - b.size);
  for (const [index, { entry, size }] of smallestFirst.entries()) {
    const share = Math.floor(room / (entries.length - index));
    if (size > share) entry[1] = cut(entry[1], share);
    room -= Math.min(size, share);
  }
  return { arguments: Object.fromEntries(entries), argumentsCut: true };
}

/** The start of a value's text, which takes at most `bytes` as JSON. */
function cut(value: JsonValue, bytes: number): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const room = bytes - MARK_BYTES;
  let start = text.slice(0, room);
  while (start !== "" && sizeOf(start) > room) {
    start = start.slice(0, Math.floor((start.length * room) / sizeOf(start)));
  }
  return `${start.toWellFormed()}[truncated from ${text.length} characters]`;
}

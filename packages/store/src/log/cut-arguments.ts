import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import type { Redactor } from "./redact.ts";

const MAX_BYTES = 64 * 1024;
/** Room for the words that mark a cut. */
const MARK_BYTES = 64;

const sizeOf = (value: JsonValue): number => Buffer.byteLength(JSON.stringify(value));

interface Measured {
  readonly value: JsonValue;
  readonly text: string;
  readonly size: number;
}

/**
 * Within 64 KiB, and redacted. Only the largest properties are cut, so that a long text does not hide the target
 * beside it. Each is cut first, since redacting 16 MiB would hold up the host.
 */
export function cutArguments(args: JsonValue, redactor: Redactor): { arguments: JsonValue; argumentsCut?: true } {
  const keys = isJsonObject(args) ? Object.keys(args) : [];
  const hasRoom = keys.length > 0 && keys.length * MARK_BYTES < MAX_BYTES;
  let room = hasRoom ? MAX_BYTES - sizeOf(keys.map((key) => redactor.json(key))) - keys.length : 0;
  const byProperty = isJsonObject(args) && hasRoom && room >= keys.length * MARK_BYTES;
  const parts = (byProperty ? keys.map((key) => args[key] ?? null) : [args]).map((value) => measure(value, redactor));
  if (!byProperty) room = MAX_BYTES;

  const kept = new Map<Measured, JsonValue>();
  let isCut = false;
  for (const [index, part] of parts.toSorted((a, b) => a.size - b.size).entries()) {
    const share = Math.floor(room / (parts.length - index));
    isCut ||= part.size > share;
    kept.set(part, part.size > share ? cut(part.text, share, redactor) : part.value);
    room -= Math.min(part.size, share);
  }
  const values = parts.map((part) => kept.get(part) ?? null);
  const entries = byProperty && keys.map((key, index) => [redactor.json(key), values[index]]);
  return { arguments: entries ? Object.fromEntries(entries) : values[0], ...(isCut && { argumentsCut: true }) };
}

/** `value` is redacted, if there is any chance that it is kept whole. */
function measure(value: JsonValue, redactor: Redactor): Measured {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  if (text.length > MAX_BYTES) return { value: null, text, size: text.length };
  const redacted = redactor.json(value);
  return { value: redacted, text, size: sizeOf(redacted) };
}

/** The redacted start of a text, which takes at most `bytes` as JSON. */
function cut(text: string, bytes: number, redactor: Redactor): string {
  const room = bytes - MARK_BYTES;
  let start = redactor.part(text.slice(0, room), { atStart: false, atEnd: true }).text;
  while (start !== "" && sizeOf(start) > room) {
    start = start.slice(0, Math.floor((start.length * room) / sizeOf(start)));
  }
  return `${start.toWellFormed()}[truncated from ${text.length} characters]`;
}

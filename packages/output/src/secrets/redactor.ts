import type { JsonValue } from "@crystal-tools/contract/runner";
import { Finder } from "./finder.ts";
import { soughtIn } from "./sought.ts";

const MARK = "[redacted]";

/** Where a part was cut from a longer text. */
export interface Cuts {
  readonly atStart?: boolean;
  readonly atEnd?: boolean;
}

/** Puts `[redacted]` in place of secrets. */
export interface Redactor {
  readonly text: (text: string) => string;
  /** In keys, strings and numbers, at any depth. */
  readonly json: <T extends JsonValue>(value: T) => T;
  /** Also drops what could be half of a secret at a cut, and says how many units that was. */
  readonly part: (text: string, cuts: Cuts) => { readonly text: string; readonly dropped: number };
}

const NO_SECRETS: Redactor = { text: (text) => text, json: (value) => value, part: (text) => ({ text, dropped: 0 }) };

/** Takes the values of secret variables. One of fewer than 6 characters is left alone, and a URL's parts count too. */
export function createRedactor(secrets: Iterable<string>): Redactor {
  const sought = soughtIn(secrets);
  if (sought.length === 0) return NO_SECRETS;
  let finder: Finder | undefined;
  const part: Redactor["part"] = (text, cuts) => redactPart(text, cuts, (finder ??= new Finder(sought)));
  const text = (whole: string): string => whole && part(whole, {}).text;
  return { text, part, json: <T extends JsonValue>(value: T) => redactJson(value, text) as T };
}

function redactPart(text: string, { atStart, atEnd }: Cuts, finder: Finder): ReturnType<Redactor["part"]> {
  const from = atStart ? finder.fragmentAtStart(text) : 0;
  const to = Math.max(from, text.length - (atEnd ? finder.fragmentAtEnd(text) : 0));
  let result = "";
  let copiedTo = from;
  for (const { start, end } of finder.spansIn(text)) {
    if (start >= to) break;
    if (start >= copiedTo) result += text.slice(copiedTo, start) + MARK;
    copiedTo = Math.max(copiedTo, end);
  }
  return { text: result + text.slice(copiedTo, to), dropped: text.length - (to - from) };
}

function redactJson(value: JsonValue, redact: (text: string) => string): JsonValue {
  if (typeof value === "string") return redact(value);
  if (typeof value === "number" || JSON.isRawJSON(value)) {
    const digits = JSON.stringify(value);
    return redact(digits) === digits ? value : MARK;
  }
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => redactJson(item, redact));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), redactJson(item, redact)]));
}

import type { JsonValue } from "@crystal-tools/contract/runner";
import { endOfString } from "./measure.ts";
import { exactInteger, isExactInteger, isJsonObject } from "./values.ts";

/** Like `JSON.parse`, but an integer beyond 2^53 keeps its digits. @internal */
export function parseExact(text: string): unknown {
  return parseKeeping(text, isLongInteger);
}

/**
 * Like `JSON.parse`, but a number that `keep` chooses stays as it was written, as a `JSON.rawJSON` value. It is asked
 * about all but short integers. A reviver would take a second for a million values, so such numbers pass through the
 * parser as marked strings.
 */
export function parseKeeping(text: string, keep: (written: string) => boolean): JsonValue {
  const rounded = JSON.parse(text) as JsonValue;
  const mark = `number ${Math.random()} `;
  const tokens = /"|-?(?:\d{16}|\d+[.eE])[\d.eE+-]*|-0/g;
  let marked = "";
  let copied = 0;
  for (let token = tokens.exec(text); token; token = tokens.exec(text)) {
    if (token[0] === '"') tokens.lastIndex = endOfString(text, token.index) + 1;
    else if (keep(token[0])) {
      marked += `${text.slice(copied, token.index)}"${mark}${token[0]}"`;
      copied = tokens.lastIndex;
    }
  }
  return copied === 0 ? rounded : unmark(JSON.parse(marked + text.slice(copied)) as JsonValue, mark);
}

function unmark(value: JsonValue, mark: string): JsonValue {
  if (typeof value === "string") return value.startsWith(mark) ? exactInteger(value.slice(mark.length)) : value;
  if (Array.isArray(value)) return value.map((item: JsonValue) => unmark(item, mark));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, unmark(member, mark)]));
}

export function isLongInteger(written: string): boolean {
  return /^-?\d+$/.test(written) && !Number.isSafeInteger(Number(written));
}

/** Whether a JavaScript number would have other digits than these. `1.50` and `1e3` lose none. */
export function losesDigits(written: string): boolean {
  return significant(written) !== significant(String(Number(written)));
}

/** The JSON text of a number, if the value is one. */
export function numberText(value: JsonValue): string | undefined {
  if (isExactInteger(value)) return value.rawJSON;
  return typeof value === "number" ? String(value) : undefined;
}

function significant(written: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(written.replace(".", "").replace(/e.*/i, ""))?.[0] ?? "";
}

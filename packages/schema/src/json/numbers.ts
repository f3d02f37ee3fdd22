import type { JsonValue } from "@crystal-tools/contract/runner";
import { exactInteger, isExactInteger } from "./values.ts";

/** Like `JSON.parse`, but an integer beyond 2^53 keeps its digits. */
export function parseExact(text: string): unknown {
  return parseKeeping(text, isLongInteger);
}

/** Like `JSON.parse`, but a number that `keep` chooses stays as it was written, as a `JSON.rawJSON` value. */
export function parseKeeping(text: string, keep: (written: string) => boolean): JsonValue {
  return JSON.parse(text, (_, value: JsonValue, { source = "" }: { source?: string } = {}) =>
    typeof value === "number" && keep(source) ? exactInteger(source) : value,
  ) as JsonValue;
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

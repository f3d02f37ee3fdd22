import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { overLimit } from "../json/arguments.ts";
import { isLongInteger, losesDigits, numberText, parseKeeping } from "../json/numbers.ts";
import { isExactInteger, isJsonObject, setOwn } from "../json/values.ts";

/**
 * What else a model may have meant by a value: a string as the JSON in it, or a number or a boolean as its text.
 * A tool without `exactIntegers` would get a long integer rounded, so for it that is no reading.
 */
export function otherReading(value: JsonValue, exactIntegers: boolean): JsonValue | undefined {
  if (typeof value === "boolean") return String(value);
  if (typeof value !== "string") return numberText(value);

  const text = value.trim();
  if (/^(true|false)$/i.test(text)) return text.length === "true".length;
  if (!/^[[{\d-]/.test(text) || overLimit(text)) return undefined;
  try {
    let isUsable = true;
    const reading = parseAsWritten(text, (written) => {
      isUsable &&=
        Number.isFinite(Number(written)) && (exactIntegers || !isLongInteger(written) || !losesDigits(written));
    });
    return isUsable ? reading : undefined;
  } catch {
    return undefined;
  }
}

/** `values` with each number as `text` wrote it, so that the version `1.10` does not become the string "1.1". */
export function withNumbersAsWritten(values: JsonObject, text: string): JsonValue {
  let isRespelled = false;
  const written = parseAsWritten(text, () => (isRespelled = true));
  return isRespelled ? respell(values, written) : values;
}

/** Keeps the numbers that JavaScript would write back differently, such as `1.10`, `1e3` and long ones. */
function parseAsWritten(text: string, onKept: (written: string) => void): JsonValue {
  return parseKeeping(text, (written) => {
    const isKept = written !== String(Number(written));
    if (isKept) onKept(written);
    return isKept;
  });
}

/** A tool's `normalize` may have changed `value` since it was read, so only numbers that are still the same count. */
function respell(value: JsonValue, written: JsonValue | undefined): JsonValue {
  if (isExactInteger(written)) return Number(written.rawJSON) === value ? written : value;
  if (Array.isArray(value) && Array.isArray(written)) {
    return value.map((item: JsonValue, index) => respell(item, written[index] as JsonValue));
  }
  if (!isJsonObject(value) || !isJsonObject(written)) return value;
  const result: Record<string, JsonValue> = {};
  for (const [name, member] of Object.entries(value)) setOwn(result, name, respell(member, written[name]));
  return result;
}

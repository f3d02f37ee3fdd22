import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { exactInteger, isJsonObject, isTooDeep, MAX_DEPTH } from "./values.ts";

const MAX_BYTES = 16 * 2 ** 20;
const TOO_DEEP = { invalid: `The arguments nest deeper than the limit of ${MAX_DEPTH}.` };
const TOO_LARGE = { invalid: "The arguments are over the limit of 16 MiB. Send less, or name a file instead." };

export interface ReadArguments {
  /** The host's own copy, so that nobody can change it between approval and use. */
  readonly values: JsonObject;
  readonly text: string;
  /** Some integers in `values` are exact ones, which a validator would take for objects. */
  readonly hasExact: boolean;
}

export function readArguments(given: unknown, exactIntegers: boolean): ReadArguments | { invalid: string } {
  let text: string;
  let values: unknown;
  try {
    text = (typeof given === "string" ? given : stringify(given ?? {})).trim() || "{}";
    if (text.length > MAX_BYTES / 3 && Buffer.byteLength(text) > MAX_BYTES) return TOO_LARGE;
    values = JSON.parse(text);
  } catch (error) {
    if (error instanceof RangeError) return /stack/.test(error.message) ? TOO_DEEP : TOO_LARGE;
    return { invalid: `The arguments are not valid JSON: ${(error as Error).message}` };
  }
  if (!isJsonObject(values)) return { invalid: "The arguments must be a JSON object." };
  if (isTooDeep(values)) return TOO_DEEP;

  const hasExact = exactIntegers && /\d{16}/.test(text);
  return { values: hasExact ? (parseExact(text) as JsonObject) : values, text, hasExact };
}

/** Like `JSON.parse`, but an integer beyond 2^53 keeps its digits. */
export function parseExact(text: string): unknown {
  return JSON.parse(text, (_, value: JsonValue, { source = "" }: { source?: string } = {}) =>
    typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? exactInteger(source) : value,
  );
}

function stringify(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // A replacer is slow, so it is kept for the rare bigint.
    return JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? exactInteger(String(item)) : item));
  }
}

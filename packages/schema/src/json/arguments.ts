import { MAX_ARGUMENTS_MIB } from "@crystal-tools/contract/internal";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { measure } from "./measure.ts";
import { parseExact } from "./numbers.ts";
import { exactInteger, isJsonObject, MAX_DEPTH } from "./values.ts";

const MAX_BYTES = MAX_ARGUMENTS_MIB * 2 ** 20;
const MAX_VALUES = 1_000_000;

const TOO_DEEP = { invalid: `The arguments nest deeper than the limit of ${MAX_DEPTH}.` };
const TOO_LARGE = {
  invalid: `The arguments are over the limit of ${MAX_ARGUMENTS_MIB} MiB. Send less, or name a file instead.`,
};
const TOO_MANY = {
  invalid: "The arguments are over the limit of 1,000,000 values. Send fewer, or name a file instead.",
};

export interface ReadArguments {
  /** The host's own copy, so that nobody can change it between approval and use. */
  readonly values: JsonObject;
  /** As the model sent it, even after `values` has been changed. Repair reads from it how numbers were written. */
  readonly text: string;
  /** The tool takes integers beyond 2^53 digit for digit. */
  readonly exactIntegers?: boolean;
  /** Some integers in `values` are exact ones, which a validator would take for objects. */
  readonly hasExact: boolean;
}

/** Reads a call's arguments, given as JSON text or as a value. Text that is over a limit is never parsed. */
export function readArguments(given: unknown, exactIntegers: boolean): ReadArguments | { invalid: string } {
  try {
    const text = (typeof given === "string" ? given : stringify(given ?? {})).trim() || "{}";
    const refusal = overLimit(text);
    if (refusal) return refusal;

    // Only a long run of digits can be an integer that would be rounded.
    const hasExact = exactIntegers && /[:,[\s-]\d{16}/.test(text);
    const values: unknown = hasExact ? parseExact(text) : JSON.parse(text);
    if (!isJsonObject(values)) return { invalid: "The arguments must be a JSON object." };
    return { values, text, exactIntegers, hasExact };
  } catch (error) {
    if (error instanceof RangeError) return /stack/.test(error.message) ? TOO_DEEP : TOO_LARGE;
    return { invalid: `The arguments are not valid JSON: ${(error as Error).message}` };
  }
}

/** The refusal for a JSON text that is too long, holds too many values or nests too deep. */
export function overLimit(text: string): { invalid: string } | undefined {
  if (text.length > MAX_BYTES || (text.length > MAX_BYTES / 3 && Buffer.byteLength(text) > MAX_BYTES)) return TOO_LARGE;
  const { values, depth } = measure(text, MAX_VALUES);
  if (depth > MAX_DEPTH) return TOO_DEEP;
  return values > MAX_VALUES ? TOO_MANY : undefined;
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

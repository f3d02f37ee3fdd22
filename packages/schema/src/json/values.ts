import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";

/** Objects, arrays or sections inside one another. @internal */
export const MAX_DEPTH = 64;

/** An integer beyond 2^53, kept as its digits. `JSON.stringify` writes it as a number. @internal */
export interface ExactInteger {
  readonly rawJSON: string;
}

// Node has these since version 21, and TypeScript's library may not.
const RawJson = JSON as unknown as { rawJSON(text: string): JsonValue; isRawJSON(value: unknown): boolean };

/** @internal */
export function exactInteger(digits: string): JsonValue {
  return RawJson.rawJSON(digits);
}

/** @internal */
export function isExactInteger(value: unknown): value is ExactInteger {
  return RawJson.isRawJSON(value);
}

/** @internal */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isExactInteger(value);
}

/** @internal */
export function isTooDeep(value: JsonValue, depth = 1): boolean {
  return nestsDeeperThan(value, MAX_DEPTH - depth + 1);
}

/** @internal */
export function nestsDeeperThan(value: JsonValue, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return limit < 1 || Object.values(value).some((child: JsonValue) => nestsDeeperThan(child, limit - 1));
}

/** Assigning to `__proto__` would change the object's prototype instead of adding a key. @internal */
export function setOwn(object: Record<string, JsonValue>, key: string, value: JsonValue): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A value as a message names it: short scalars in full, the rest by kind. @internal */
export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? "an empty array" : "an array";
  if (isJsonObject(value)) return "an object";
  if (typeof value !== "string") {
    return typeof value === "number" ? String(value) : (JSON.stringify(value) ?? "nothing");
  }
  return JSON.stringify(value.length > 70 ? `${value.slice(0, 67).toWellFormed()}...` : value);
}

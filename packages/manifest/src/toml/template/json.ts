import type { JsonValue } from "@crystal-tools/contract/runner";
import { valueAsText } from "./values.ts";

/** Where a placeholder stands in a JSON document: inside a string, or as a value of its own. @internal */
export type JsonPlace = "string" | "value";

/**
 * Takes literal text as strings and each placeholder as anything else, with sections already resolved. If the whole,
 * with `0` for each placeholder, is a JSON object or array, gives each placeholder's place in order.
 * @internal
 */
export function jsonPlaces(pieces: readonly (string | object)[]): JsonPlace[] | undefined {
  const sample = pieces.map((piece) => (typeof piece === "string" ? piece : "0")).join("");
  if (!/^\s*[[{]/.test(sample) || !parsesAsJson(sample)) return undefined;

  const places: JsonPlace[] = [];
  let inString = false;
  let escaped = false;
  for (const piece of pieces) {
    if (typeof piece !== "string") {
      places.push(inString ? "string" : "value");
      continue;
    }
    for (const character of piece) {
      if (character === '"' && !escaped) inString = !inString;
      escaped = character === "\\" && !escaped;
    }
  }
  return places;
}

/**
 * Inside a string, the value's text is escaped. As a value, absent is `null`, a string that is JSON already goes in
 * as it is, and any other string is quoted.
 * @internal
 */
export function encodeForJson(value: JsonValue | undefined, place: JsonPlace): string {
  if (place === "string") return JSON.stringify(valueAsText(value)).slice(1, -1);
  return typeof value === "string" && parsesAsJson(value) ? value : JSON.stringify(value ?? null);
}

function parsesAsJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

import type { JsonValue } from "@crystal-tools/contract/runner";
import type { Outline } from "@crystal-tools/schema";

/** The values that `enum` and `const` name. */
export function literalsOf({ parts }: Outline): JsonValue[] {
  return parts.flatMap((part) => {
    if (Array.isArray(part.enum)) return part.enum as JsonValue[];
    return part.const === undefined ? [] : [part.const];
  });
}

/** What a schema lets a value be, in JSON's own types, so an integer is a `number`. It only guides reading. */
export function typesOf(outline: Outline): Set<JsonValue | undefined> {
  const declared = outline.parts.flatMap(({ type }) => type ?? []);
  return new Set([
    ...declared.map((type) => (type === "integer" ? "number" : type)),
    ...literalsOf(outline).map(typeOf),
  ]);
}

export function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

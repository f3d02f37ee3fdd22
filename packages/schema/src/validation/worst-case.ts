import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { REFERENCE_KEYWORDS } from "../structure/references.ts";
import { entriesOf, listOf, mapSubschemas } from "../structure/subschemas.ts";

/** A few milliseconds' worth. */
const MAX_STEPS = 5_000_000;

/** `factor * length ** power` steps, for a value whose JSON has that length. */
type Cost = readonly [factor: number, power: number];

/** The length of JSON up to which a check against this schema is sure to be quick, and so needs no time limit. */
export function safeLength(schema: JsonValue): number {
  const costs = costsOf(schema);
  const share = MAX_STEPS / costs.length;
  return costs.reduce((length, [factor, power]) => Math.min(length, (share / factor) ** (1 / power)), Infinity);
}

function costsOf(schema: JsonValue, costs: Cost[] = []): Cost[] {
  if (!isJsonObject(schema)) return [[1, 1]];
  costs.push([1 + listOf(schema.enum).length + listOf(schema.required).length, schema.uniqueItems ? 2 : 1]);
  // References can double the work at each level of the value.
  if (REFERENCE_KEYWORDS.some((keyword) => keyword in schema)) costs.push([Infinity, 1]);
  for (const [pattern] of entriesOf(schema.patternProperties)) costs.push(costOfPattern(pattern));
  if (typeof schema.pattern === "string") costs.push(costOfPattern(schema.pattern));
  mapSubschemas(schema, (child) => {
    costsOf(child, costs);
    return child;
  });
  return costs;
}

/**
 * Only a repeated group can take exponential time. Otherwise the search, each repetition and each back reference may
 * multiply the steps by the length, and each choice may double them. Escaped characters are counted too, which is safe.
 */
function costOfPattern(pattern: string): Cost {
  if (/\)[*+{]/.test(pattern)) return [Infinity, 1];
  const count = (kind: RegExp): number => pattern.match(kind)?.length ?? 0;
  return [(pattern.length + 1) * 2 ** count(/[|?]/g), 1 + count(/[*+]|\{\d*,|\\[1-9k]/g) + count(/\{\d{2,}\}/g)];
}

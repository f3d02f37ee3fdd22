import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import type { References } from "../structure/references.ts";
import { entriesOf, listOf, subschemasOf, without } from "../structure/subschemas.ts";

/** A few milliseconds' worth. */
const MAX_STEPS = 5_000_000;
/** A schema that is larger with its references written out is taken to be slow. So is every recursive one. */
const MAX_PARTS = 1000;

/** `factor * length ** power` steps, for a value whose JSON has that length. */
type Cost = readonly [factor: number, power: number];

/** The length of JSON below which a check against this schema is sure to be quick, and so needs no time limit. */
export function safeLength(schema: JsonValue, references: References): number {
  const parts = [schema];
  // An array's iterator also visits what is added meanwhile.
  for (const part of parts) {
    if (!isJsonObject(part)) continue;
    const inner = [...subschemasOf(without(part, ["$defs", "definitions"])), ...references.targetsOf(part)];
    if (parts.length + inner.length > MAX_PARTS) return 0;
    parts.push(...inner);
  }
  const costs = parts.flatMap(costsOf);
  const share = MAX_STEPS / costs.length;
  return costs.reduce((length, [factor, power]) => Math.min(length, (share / factor) ** (1 / power)), Infinity);
}

function costsOf(schema: JsonValue): Cost[] {
  if (!isJsonObject(schema)) return [[1, 1]];
  const patterns = [...entriesOf(schema.patternProperties).map(([pattern]) => pattern), ...listOf(schema.pattern)];
  return [
    [1 + listOf(schema.enum).length + listOf(schema.required).length, schema.uniqueItems ? 2 : 1],
    ...patterns.filter((pattern) => typeof pattern === "string").map(costOfPattern),
  ];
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

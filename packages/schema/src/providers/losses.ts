import type { JsonObject } from "@crystal-tools/contract/runner";
import { geminiSchema } from "./gemini/schema.ts";
import { inlineReferences } from "./inline.ts";
import { declaredProperties } from "./merge.ts";
import { REFUSED_AT_ROOT } from "./portable.ts";

const MAX_LOSSES = 8;
const ACCEPTED_NAME = /^[\w.-]{1,64}$/;

/**
 * What a model will not be told of a valid schema, a sentence each. Changes that cost it nothing are left out: an
 * inlined reference, a nullable type, a dropped `$schema` or `additionalProperties`, a rule moved into a description.
 */
export function schemaLosses(schema: JsonObject): string[] {
  const losses = new Set<string>();
  const root = inlineReferences(schema, { keepDefinitions: true });
  for (const keyword of REFUSED_AT_ROOT) {
    if (!(keyword in root)) continue;
    const outcome = keyword.endsWith("Of") ? "its branches are merged as optional properties" : "it is left out";
    losses.add(`Providers refuse "${keyword}" at the root of a schema, so ${outcome}.`);
  }
  for (const name of declaredProperties(root).keys()) {
    if (ACCEPTED_NAME.test(name)) continue;
    losses.add(`A provider may refuse the property name "${name}": use up to 64 letters, digits and underscores.`);
  }
  geminiSchema(schema, (loss) => losses.add(`Gemini ${loss}.`));

  const all = [...losses];
  if (all.length <= MAX_LOSSES + 1) return all;
  return [...all.slice(0, MAX_LOSSES), `There are ${all.length - MAX_LOSSES} more losses like these.`];
}

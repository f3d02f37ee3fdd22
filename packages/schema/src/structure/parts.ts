import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { upgradeDraft04 } from "./dialect.ts";
import { References } from "./references.ts";
import { listOf } from "./subschemas.ts";

interface Indexed {
  readonly schema: JsonObject;
  readonly references: References;
}

const indexes = new WeakMap<JsonObject, Indexed>();

/** A root schema in today's keywords, with its references. It is indexed once, however many questions are asked of it. */
export function indexed(root: JsonObject): Indexed {
  const known = indexes.get(root);
  if (known) return known;
  const schema = upgradeDraft04(root);
  const fresh = { schema, references: new References(schema) };
  indexes.set(root, fresh);
  return fresh;
}

/** A schema, and every schema that always applies with it: through references and `allOf`, nearest first. */
function partsOf(schema: JsonValue, references: References): JsonObject[] {
  return reachable([schema], (part) => [...references.targetsOf(part), ...listOf(part.allOf)]);
}

/** The `default` of a top-level property, wherever references and `allOf` put it. */
export function defaultOf(root: JsonObject, property: string): JsonValue | undefined {
  const { schema, references } = indexed(root);
  return partsOf(schema, references)
    .map((part) => ownDefault(propertyOf(part, property) ?? true, references))
    .find((value) => value !== undefined);
}

export function ownDefault(schema: JsonValue, references: References): JsonValue | undefined {
  return partsOf(schema, references).find((part) => part.default !== undefined)?.default;
}

export function propertyOf({ properties }: JsonObject, name: string): JsonValue | undefined {
  return isJsonObject(properties) && Object.hasOwn(properties, name) ? properties[name] : undefined;
}

/** The schemas of an array's first items, and the one of all the others, however the draft writes them. */
export function tupleOf(schema: JsonObject): { first: readonly JsonValue[]; rest: JsonValue | undefined } {
  return Array.isArray(schema.items)
    ? { first: schema.items, rest: schema.additionalItems }
    : { first: listOf(schema.prefixItems), rest: schema.items };
}

/** These schemas and all that `next` leads to from them, each once. */
export function reachable(
  start: readonly JsonValue[],
  next: (schema: JsonObject) => readonly JsonValue[],
): JsonObject[] {
  const found = new Set(start.filter(isJsonObject));
  // A set's iterator also visits what is added meanwhile.
  for (const schema of found) for (const other of next(schema)) if (isJsonObject(other)) found.add(other);
  return [...found];
}

import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";

/** Keywords that hold a schema, or a list of them. */
const APPLICATORS = new Set([
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "if",
  "then",
  "else",
  "items",
  "prefixItems",
  "additionalItems",
  "unevaluatedItems",
  "contains",
  "contentSchema",
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
]);

/** Keywords that hold schemas by name. A name there is never a keyword, even when it is `type` or `$ref`. */
const NAMED = new Set(["properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions"]);

export function listOf(value: JsonValue | undefined): readonly JsonValue[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function entriesOf(value: JsonValue | undefined): [string, JsonValue][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}

/** The schemas `true` and `false` written as objects. */
export function asObject(schema: JsonValue | undefined): JsonObject {
  if (isJsonObject(schema)) return schema;
  return schema === false ? { not: {} } : {};
}

export function without(schema: JsonObject, keywords: readonly string[]): JsonObject {
  if (!keywords.some((keyword) => keyword in schema)) return schema;
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
}

export function distinct<T extends JsonValue>(values: readonly T[]): T[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

/** A copy with each direct subschema changed. Data, such as a `default` or an `enum`, is left alone. */
export function mapSubschemas(
  schema: JsonObject,
  change: (subschema: JsonObject, keyword: string) => JsonObject,
): JsonObject {
  const entries = Object.entries(schema).map(([keyword, value]): [string, JsonValue] => {
    const one = (child: JsonValue): JsonValue => (isJsonObject(child) ? change(child, keyword) : child);
    if (APPLICATORS.has(keyword)) return [keyword, Array.isArray(value) ? value.map(one) : one(value)];
    if (!NAMED.has(keyword)) return [keyword, value];
    return [keyword, Object.fromEntries(entriesOf(value).map(([name, child]) => [name, one(child)]))];
  });
  return Object.fromEntries(entries);
}

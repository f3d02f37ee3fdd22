import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";

/**
 * Keywords whose value holds schemas: one, a list, or a map by name. A name in a map is never a keyword, even when it
 * is `type` or `$ref`. Before 2020-12, `items` may also hold a list.
 */
export const SUBSCHEMAS: ReadonlyMap<string, "one" | "list" | "map"> = new Map([
  ...each("not if then else items additionalItems unevaluatedItems contains contentSchema", "one" as const),
  ...each("additionalProperties unevaluatedProperties propertyNames", "one" as const),
  ...each("allOf anyOf oneOf prefixItems", "list" as const),
  ...each("properties patternProperties dependentSchemas dependencies $defs definitions", "map" as const),
]);

/** Rows of a table, for keywords that are separated by spaces. */
export function each<T>(keywords: string, rule: T): [string, T][] {
  return keywords.split(" ").map((keyword) => [keyword, rule]);
}

/** @internal */
export function listOf(value: JsonValue | undefined): readonly JsonValue[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** @internal */
export function entriesOf(value: JsonValue | undefined): [string, JsonValue][] {
  return isJsonObject(value) ? Object.entries(value) : [];
}

/** The schemas `true` and `false` written as objects. @internal */
export function asObject(schema: JsonValue | undefined): JsonObject {
  if (isJsonObject(schema)) return schema;
  return schema === false ? { not: {} } : {};
}

/** @internal */
export function without(schema: JsonObject, keywords: readonly string[]): JsonObject {
  if (!keywords.some((keyword) => keyword in schema)) return schema;
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
}

export function distinct<T extends JsonValue>(values: readonly T[]): T[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

/** The schemas that a schema holds directly. */
export function subschemasOf(schema: JsonObject): JsonValue[] {
  return Object.entries(schema).flatMap(([keyword, value]) => {
    const holds = SUBSCHEMAS.get(keyword);
    if (holds === undefined) return [];
    return holds === "map" ? entriesOf(value).map(([, child]) => child) : listOf(value);
  });
}

/** A copy with each direct subschema changed. Data, such as a `default` or an `enum`, is left alone. @internal */
export function mapSubschemas(
  schema: JsonObject,
  change: (subschema: JsonObject, at: readonly [keyword: string, ...FieldPath]) => JsonObject,
): JsonObject {
  const entries = Object.entries(schema).map(([keyword, value]): [string, JsonValue] => {
    const one = (child: JsonValue, ...below: FieldPath): JsonValue =>
      isJsonObject(child) ? change(child, [keyword, ...below]) : child;
    const holds = SUBSCHEMAS.get(keyword);
    if (holds === undefined) return [keyword, value];
    if (holds === "map") {
      return [keyword, Object.fromEntries(entriesOf(value).map(([name, child]) => [name, one(child, name)]))];
    }
    return [keyword, Array.isArray(value) ? value.map((child: JsonValue, index) => one(child, index)) : one(value)];
  });
  return Object.fromEntries(entries);
}

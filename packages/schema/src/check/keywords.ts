import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";

export const TYPES: readonly string[] = ["object", "array", "string", "number", "integer", "boolean", "null"];

/** Keywords whose value holds schemas: one, a list, or a map by name. */
export const SUBSCHEMAS: ReadonlyMap<string, "one" | "list" | "map"> = new Map([
  ...each("not if then else items additionalItems unevaluatedItems contains contentSchema", "one" as const),
  ...each("additionalProperties unevaluatedProperties propertyNames", "one" as const),
  ...each("allOf anyOf oneOf prefixItems", "list" as const),
  ...each("properties patternProperties dependentSchemas dependencies $defs definitions", "map" as const),
]);

type ValueRule = readonly [expected: string, test: (value: JsonValue) => boolean];

/** Keywords whose value is data. Keywords that are in neither table are tolerated. */
export const VALUES: ReadonlyMap<string, ValueRule> = new Map([
  ...each<ValueRule>("$id $schema $ref $anchor $dynamicRef $dynamicAnchor $comment title description format pattern", [
    "a string",
    (value) => typeof value === "string",
  ]),
  ...each<ValueRule>("minimum maximum exclusiveMinimum exclusiveMaximum", [
    "a number",
    (value) => typeof value === "number",
  ]),
  ...each<ValueRule>("minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties", [
    "a whole number, 0 or more",
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ]),
  ...each<ValueRule>("uniqueItems deprecated readOnly writeOnly", [
    "true or false",
    (value) => typeof value === "boolean",
  ]),
  ["multipleOf", ["a number above 0", (value) => typeof value === "number" && value > 0]],
  ["enum", ["an array of one or more values", (value) => Array.isArray(value) && value.length > 0]],
  ["examples", ["an array", Array.isArray]],
  ["required", ['an array of property names, each once, beside "properties"', isNameList]],
  [
    "dependentRequired",
    ["an object of arrays of property names", (value) => isJsonObject(value) && Object.values(value).every(isNameList)],
  ],
]);

export function isNameList(value: JsonValue): boolean {
  return (
    Array.isArray(value) && value.every((name) => typeof name === "string") && new Set(value).size === value.length
  );
}

function each<T>(keywords: string, rule: T): [string, T][] {
  return keywords.split(" ").map((keyword) => [keyword, rule]);
}

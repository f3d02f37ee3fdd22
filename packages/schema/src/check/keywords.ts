import type { JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { each, SUBSCHEMAS } from "../structure/subschemas.ts";

export const TYPES: readonly string[] = ["object", "array", "string", "number", "integer", "boolean", "null"];

type ValueRule = readonly [expected: string, test: (value: JsonValue) => boolean];

/** Keywords whose value is data. Keywords that we do not know are tolerated. */
export const VALUES: ReadonlyMap<string, ValueRule> = new Map([
  ...each<ValueRule>("$id $schema $ref $comment title description format pattern", [
    "a string",
    (value) => typeof value === "string",
  ]),
  ...each<ValueRule>("$anchor $dynamicAnchor", [
    "a name of letters, digits, `_`, `-` and `.` that starts with a letter",
    (value) => typeof value === "string" && /^[a-z_][\w.-]*$/i.test(value),
  ]),
  ...each<ValueRule>("$dynamicRef $recursiveRef", [
    'a string that starts with "#"',
    (value) => typeof value === "string" && value.startsWith("#"),
  ]),
  ...each<ValueRule>("minimum maximum exclusiveMinimum exclusiveMaximum", [
    "a number",
    (value) => typeof value === "number",
  ]),
  ...each<ValueRule>("minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties", [
    "a whole number, 0 or more",
    (value) => Number.isInteger(value) && Number(value) >= 0,
  ]),
  ...each<ValueRule>("uniqueItems deprecated readOnly writeOnly $recursiveAnchor", [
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

export const KEYWORDS: readonly string[] = [
  ...SUBSCHEMAS.keys(),
  ...VALUES.keys(),
  ..."type const default contentEncoding contentMediaType".split(" "),
];

export function isNameList(value: JsonValue): boolean {
  return (
    Array.isArray(value) && value.every((name) => typeof name === "string") && new Set(value).size === value.length
  );
}

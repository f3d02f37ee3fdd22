import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { checkValueSchema, entriesOf, isJsonObject, listOf } from "@crystal-tools/schema";
import { typeOf } from "../../calling/shape.ts";

/** What tells a model or a validator something. Titles, examples, XML hints and extensions only take up room. */
const VALUES = new Set(
  `description type format enum const default deprecated required minimum maximum exclusiveMinimum exclusiveMaximum
  multipleOf minLength maxLength pattern contentEncoding minItems maxItems uniqueItems minProperties maxProperties
  dependentRequired`.split(/\s+/),
);
const STRUCTURE = new Set(
  "$ref properties additionalProperties propertyNames items prefixItems allOf anyOf oneOf not if then else".split(" "),
);

/** Other languages' syntax, which JavaScript would take to mean something else: `\A`, `[[:alpha:]]`, `/…/`. */
const FOREIGN_PATTERN = /\\[AZz]|\\p\{(?:Is|In|Al|Print|Graph|Punct|Digit|Space)|\[\[:|^\/.*\/[gimsu]*$/;

/**
 * One schema as a tool should have it, its subschemas untouched. Where a document is wrong, the schema is loosened:
 * the server checks the value anyway, while a call that we refuse can never be made.
 */
export function tidyKeywords(written: JsonObject, readOnly: ReadonlySet<string>): JsonObject {
  const schema = withoutProperties(withNull(written), readOnly);
  const kept = Object.entries(schema).flatMap(([keyword, value]): [string, JsonValue][] => {
    // Branches of `oneOf` often overlap, and are told apart by a discriminator that JSON Schema does not know.
    if (keyword === "oneOf" && schema.anyOf === undefined && isSound(keyword, value)) return [["anyOf", value]];
    return isSound(keyword, value) && !(keyword === "enum" && fitsNoType(schema)) ? [[keyword, value]] : [];
  });
  return Object.fromEntries(kept);
}

function isSound(keyword: string, value: JsonValue): boolean {
  if (keyword === "pattern" && typeof value === "string" && FOREIGN_PATTERN.test(value)) return false;
  if (VALUES.has(keyword)) return checkValueSchema({ [keyword]: value }).length === 0;
  if (!STRUCTURE.has(keyword)) return false;
  if (keyword === "$ref") return typeof value === "string";
  const isList = ["allOf", "anyOf", "oneOf", "prefixItems"].includes(keyword);
  return isList ? Array.isArray(value) && value.length > 0 && value.every(isSchema) : isSchema(value);
}

function isSchema(value: JsonValue): boolean {
  return typeof value === "boolean" || isJsonObject(value);
}

/** `nullable` is also found in 3.1 documents, which the upgrade leaves alone, and an `enum` seldom lists its null. */
function withNull(schema: JsonObject): JsonObject {
  const types = listOf(schema.type).map((type) => type ?? "null");
  if (types.length === 0 || !(schema.nullable === true || types.includes("null"))) return schema;
  const values = Array.isArray(schema.enum) && { enum: [...new Set([...schema.enum, null])] };
  return { ...schema, type: [...new Set([...types, "null"])], ...values };
}

function withoutProperties({ properties, required, ...rest }: JsonObject, names: ReadonlySet<string>): JsonObject {
  const kept = entriesOf(properties).filter(([name, property]) => isSchema(property) && !names.has(name));
  const needed = listOf(required).filter((name) => typeof name === "string" && !names.has(name));
  return {
    ...rest,
    ...(properties !== undefined && { properties: Object.fromEntries(kept) }),
    ...(needed.length > 0 && { required: [...new Set(needed)] }),
  };
}

/** As with `"type": "integer", "enum": ["1", "2"]`, which nothing could fit. */
function fitsNoType({ type, enum: values }: JsonObject): boolean {
  const types = listOf(type).map((name) => (name === "integer" ? "number" : name));
  return types.length > 0 && !listOf(values).some((value) => value !== null && types.includes(typeOf(value)));
}

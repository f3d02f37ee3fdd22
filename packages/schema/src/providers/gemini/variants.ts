import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../../json/values.ts";
import { asObject, distinct, listOf, without } from "../../structure/subschemas.ts";
import { declaredProperties, either, together } from "../merge.ts";

/** A schema with no choice left in it. Without a `type`, it takes any value. */
export type Variant = JsonObject & { readonly type?: string };

/** Keywords that give away the type of a schema that names none. */
const HINTS = {
  object: ["properties", "required", "additionalProperties", "patternProperties"],
  array: ["items", "prefixItems", "minItems", "maxItems"],
  string: ["pattern", "minLength", "maxLength", "format"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
};

/** What a value may be, as one variant for each type. `onMerge` hears when a choice of objects becomes one. */
export function variantsOf(original: JsonObject, onMerge: () => void): Variant[] {
  const schema = withoutAllOf(original);
  const shared = without(schema, ["oneOf", "anyOf", "const"]);

  const values = listOf(schema.const === undefined ? schema.enum : [schema.const]);
  if (values.length > 0) {
    return [...Map.groupBy(values, typeOf)].map(([type, group]) => ({
      ...shared,
      type: type === "integer" && schema.type === "number" ? "number" : type,
      enum: group,
    }));
  }

  const types = schema.type === undefined ? hintedTypes(schema) : listOf(schema.type).map(String);
  const branches = [...listOf(schema.oneOf), ...listOf(schema.anyOf)].filter((branch) => branch !== false);
  if (branches.length === 0) return types.length > 0 ? types.map((type) => ({ ...shared, type })) : [shared];

  const inherited: JsonObject = types.length > 0 ? { type: types } : {};
  const variants = branches.flatMap((branch) => variantsOf({ allOf: [inherited, branch] }, onMerge));
  return [...Map.groupBy(variants, ({ type }) => type)].map(([type, group]) => {
    if (type === "object" && group.length > 1) onMerge();
    return together([widest(group), without(shared, ["type"])]);
  });
}

/** Folds `allOf` into the schema that holds it. */
function withoutAllOf(schema: JsonObject): JsonObject {
  const parts = listOf(schema.allOf).map((part) => withoutAllOf(asObject(part)));
  const joined = together([...parts, without(schema, ["allOf"])]);
  // `together` parks a second choice under `allOf`. Its properties stay, and the choice itself is lost.
  const properties = declaredProperties(without(joined, ["oneOf", "anyOf"]));
  return { ...without(joined, ["allOf"]), ...(properties.size > 0 && { properties: Object.fromEntries(properties) }) };
}

/** One schema that allows whatever any of these allows. They have the same type. */
export function widest(variants: readonly Variant[]): JsonObject {
  const [first = {}, ...others] = variants;
  if (others.length === 0) return first;
  const agreed = Object.entries(first).filter(([keyword, value]) => others.every((other) => other[keyword] === value));
  const joined: Record<string, JsonValue> = Object.fromEntries(agreed);
  if (variants.every((variant) => variant.enum)) joined.enum = distinct(variants.flatMap((one) => listOf(one.enum)));
  if (first.type === "array") joined.items = either(variants.flatMap(itemsOf));
  if (first.type === "object") {
    joined.properties = Object.fromEntries(declaredProperties({ anyOf: variants }));
    const required = variants.map((variant) => new Set(listOf(variant.required)));
    joined.required = [...required.reduce((common, names) => common.intersection(names))];
  }
  return joined;
}

/** Every schema that an element may have, a tuple's included. */
export function itemsOf(schema: JsonObject): JsonObject[] {
  return [schema.prefixItems, schema.items, schema.additionalItems].flatMap(listOf).filter(isJsonObject);
}

function hintedTypes(schema: JsonObject): string[] {
  const hinted = Object.entries(HINTS).find(([, keywords]) => keywords.some((keyword) => keyword in schema));
  return hinted ? [hinted[0]] : [];
}

function typeOf(value: JsonValue): string {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) || JSON.isRawJSON(value) ? "integer" : typeof value;
}

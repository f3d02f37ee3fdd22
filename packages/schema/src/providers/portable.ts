import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, entriesOf, listOf, mapSubschemas, without } from "../structure/subschemas.ts";
import { inlineReferences } from "./inline.ts";
import { declaredProperties } from "./merge.ts";

/** A JSON Schema of an object, in the shape that the providers' and MCP's own types ask for. */
export interface ObjectSchema {
  type: "object";
  properties: Record<string, JsonObject>;
  [keyword: string]: JsonValue;
}

/** OpenAI refuses the whole request over any of these at the root, and Anthropic over the first three. */
export const REFUSED_AT_ROOT: readonly string[] = ["oneOf", "anyOf", "allOf", "not", "enum", "const"];

/**
 * A valid schema as OpenAI, Anthropic and MCP clients accept it: an object with `properties` and no branches at the
 * root, and `items` on every array. It may allow more than the original, so validate against that.
 */
export function portableSchema(schema: JsonObject): ObjectSchema {
  return withPlainRoot(modernize(inlineReferences(schema, { keepDefinitions: true })));
}

/**
 * A schema of data as an MCP client may check it. A client checks after the tool has run, so this must allow all that
 * the original does. The root keeps its branches, since a property of one need not hold in another.
 */
export function portableOutputSchema(schema: JsonObject): ObjectSchema {
  const loose = loosen(modernize(inlineReferences(schema, { keepDefinitions: true })));
  return { properties: {}, ...loose, type: "object" };
}

/** Clients check `format` and we do not. One that knows no `prefixItems` would hold those to `items` too. */
function loosen(schema: JsonObject): JsonObject {
  return mapSubschemas({ ...without(schema, ["format"]), ...(schema.prefixItems && { items: {} }) }, loosen);
}

/** The properties of the root's branches become optional properties of the root. */
export function withPlainRoot(schema: JsonObject): ObjectSchema {
  const properties = Object.fromEntries(declaredProperties(schema));
  return { ...without(schema, REFUSED_AT_ROOT), type: "object", properties };
}

/** Spells out what some readers will not infer, and writes draft-07 tuples as 2020-12 does. */
function modernize(original: JsonObject): JsonObject {
  let schema = mapSubschemas(original, modernize);
  if (Array.isArray(schema.items)) {
    schema = {
      ...without(schema, ["additionalItems"]),
      prefixItems: schema.items,
      items: schema.additionalItems ?? {},
    };
  }
  const anyItems = schema.items === true || (schema.items === undefined && listOf(schema.type).includes("array"));
  if (anyItems) schema = { ...schema, items: {} };
  if (!schema.properties) return schema;
  const properties = entriesOf(schema.properties).map(([name, property]) => [name, asObject(property)]);
  return { ...schema, properties: Object.fromEntries(properties) };
}

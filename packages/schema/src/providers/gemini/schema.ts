import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, entriesOf, listOf } from "../../structure/subschemas.ts";
import { inlineReferences } from "../inline.ts";
import { either } from "../merge.ts";
import { withPlainRoot } from "../portable.ts";
import { ownKeywords } from "./keywords.ts";
import { itemsOf, type Variant, variantsOf, widest } from "./variants.ts";

/** Rules that are neither kept nor put in words. */
const UNTOLD = ["not", "if", "contains", "patternProperties", "dependencies", "dependentRequired", "dependentSchemas"];

/** Hears what Gemini is not told, as the end of a sentence that starts with its name. */
type Lose = (loss: string) => void;

/** A valid schema in the keywords of `@google/genai`'s `Schema`, with one lower-case type at every level. */
export function geminiSchema(schema: JsonObject, lose: Lose = () => {}): JsonObject {
  const onCut = (reference: string, why: string): void =>
    lose(
      `takes no references, and "${reference}" is ${why === "large" ? "too large to write out" : why}, so it is cut`,
    );
  return convert(withPlainRoot(inlineReferences(schema, { keepDefinitions: false, onCut })), "", lose);
}

function convert(original: JsonObject, path: string, lose: Lose): JsonObject {
  const subject = path ? `"${path}"` : "the arguments";
  const variants = variantsOf(original, () => lose(`takes no choice of objects, so those of ${subject} are merged`));
  const offered = variants.filter((variant) => variant.type !== "null");
  const { type, chosen } = chooseType(offered);
  const schema = widest(chosen.length > 0 ? chosen : variants);

  // `items: {}` is all that a tools.toml array can say of its elements, so there is nothing for its author to mend.
  const untyped = chosen.every((variant) => variant.type === undefined) && !path.endsWith("[]");
  if (untyped || chosen.length < offered.length) {
    lose(`takes one type for each value, so ${subject} is offered as ${type}`);
  }
  if (schema.prefixItems || Array.isArray(schema.items)) lose(`takes no tuples, so ${subject} is offered as a list`);
  else if (type === "array" && !schema.items) lose(`needs "items", so ${subject} is offered as a list of strings`);
  for (const keyword of UNTOLD) if (keyword in schema) lose(`is not told of "${keyword}" in ${subject}`);

  const result = ownKeywords(schema, type);
  if (offered.length < variants.length || schema.nullable === true) result.nullable = true;
  if (type === "array") result.items = convert(either(itemsOf(schema)), `${path}[]`, lose);
  return type === "object" ? { ...result, ...convertProperties(schema, path, lose) } : result;
}

/** An object wins, so that declared properties stay. Else the first type named does, and a string if there is none. */
function chooseType(variants: readonly Variant[]): { type: string; chosen: Variant[] } {
  const types = variants.flatMap((variant) => variant.type ?? []);
  const first = variants.some((variant) => variant.type === "object" && variant.properties) ? "object" : types[0];
  const type = first === "integer" && types.includes("number") ? "number" : (first ?? "string");
  const fitting = type === "number" ? ["number", "integer"] : [first];
  return { type, chosen: variants.filter((variant) => fitting.includes(variant.type)) };
}

function convertProperties(schema: JsonObject, path: string, lose: Lose): Record<string, JsonValue> {
  if (!schema.properties) return {};
  const properties = Object.fromEntries(
    entriesOf(schema.properties).map(([name, property]) => [
      name,
      convert(asObject(property), path ? `${path}.${name}` : name, lose),
    ]),
  );
  // Gemini refuses a required name that is not among the properties.
  const required = listOf(schema.required).filter(
    (name) => typeof name === "string" && Object.hasOwn(properties, name),
  );
  return required.length > 0 ? { properties, required } : { properties };
}

import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { listOf } from "../../structure/subschemas.ts";

const NUMERIC = ["minimum", "maximum"];

/** The keywords of Gemini's `Schema` that are copied as they are, by the type that they apply to. */
const COPIED: Readonly<Record<string, readonly string[]>> = {
  string: ["minLength", "maxLength", "pattern"],
  number: NUMERIC,
  integer: NUMERIC,
  array: ["minItems", "maxItems"],
  object: ["minProperties", "maxProperties"],
};

/** Gemini has refused requests over other formats, so those are put in words. */
const FORMATS = ["string date-time", "integer int32", "integer int64", "number float", "number double"];

/** Rules that `Schema` has no keyword for, but that a model follows as well from a description. */
const WORDED = {
  enum: "One of",
  format: "Format",
  exclusiveMinimum: "Greater than",
  exclusiveMaximum: "Less than",
  multipleOf: "A multiple of",
};

/** Everything that Gemini can be told of a value of one type, apart from its properties and items. */
export function ownKeywords(schema: JsonObject, type: string): Record<string, JsonValue> {
  const kept = ["title", "default", ...(COPIED[type] ?? [])];
  if (typeof schema.format === "string" && FORMATS.includes(`${type} ${schema.format}`)) kept.push("format");
  // An `enum` there holds only strings, and no empty one.
  if (listOf(schema.enum).every((value) => typeof value === "string" && value !== "")) kept.push("enum");

  const sentences = typeof schema.description === "string" ? [schema.description] : [];
  for (const [keyword, words] of Object.entries(WORDED)) {
    const values = kept.includes(keyword) ? [] : listOf(schema[keyword]);
    if (values.length > 0) sentences.push(`(${words}: ${values.map((value) => JSON.stringify(value)).join(", ")})`);
  }
  if (schema.uniqueItems === true) sentences.push("(No item twice)");

  return {
    type,
    ...(sentences.length > 0 && { description: sentences.join(" ") }),
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => kept.includes(keyword))),
  };
}

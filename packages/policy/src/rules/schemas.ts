import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { Fits } from "./types.ts";

const ARRAY_KEYWORDS = ["items", "prefixItems", "contains", "minItems", "maxItems", "uniqueItems"];

/** `items` are those that no text or glob has matched. `array` is the whole argument, if it is one. */
export type SchemaTest = (
  items: readonly JsonValue[],
  array: readonly JsonValue[] | undefined,
  fits: Fits,
) => Awaitable<boolean>;

/**
 * Whether `every` item, or `some` item, fits one of the schemas. Where the validator cannot tell, `every` fails and
 * `some` holds. A schema that describes an array, such as `{ "minItems": 3 }`, judges an array as a whole.
 */
export function compileSchemas(schemas: readonly JsonObject[], needs: "every" | "some"): SchemaTest {
  const ofScalar = forList(schemas, needs);
  const ofItems = forList(
    schemas.filter((one) => !describesArray(one)),
    needs,
  );
  const ofArray = forList(schemas.filter(describesArray), needs);

  function holds(schema: JsonObject | undefined, list: readonly JsonValue[], fits: Fits): Awaitable<boolean> {
    const answer = schema !== undefined && list.length > 0 && fits(schema, list);
    return typeof answer === "boolean" ? answer : Promise.resolve(answer).then((late) => late ?? needs === "some");
  }
  function itemsHold(schema: JsonObject | undefined, items: readonly JsonValue[], fits: Fits): Awaitable<boolean> {
    if (!items.includes(null)) return holds(schema, items, fits);
    const present = items.filter((item) => item !== null);
    return needs === "some" && holds(schema, present, fits);
  }
  return (items, array, fits) => {
    if (!array || !ofArray) return itemsHold(ofScalar, items, fits);
    return Promise.resolve(holds(ofArray, [array], fits)).then((held) => held || itemsHold(ofItems, items, fits));
  };
}

/** One schema for a list of values, so that a long array is validated once, under one time limit. */
function forList(schemas: readonly JsonObject[], needs: "every" | "some"): JsonObject | undefined {
  if (schemas.length === 0) return undefined;
  // An `$id` of its own keeps each schema the root of its `$ref`s.
  const anyOf = schemas.map((schema, index) => ({ $id: `https://rule.invalid/${index}`, ...schema }));
  const $schema = schemas.find((schema) => schema.$schema !== undefined)?.$schema;
  return { ...($schema !== undefined && { $schema }), [needs === "every" ? "items" : "contains"]: { anyOf } };
}

function describesArray(schema: JsonObject): boolean {
  return schema.type === undefined ? ARRAY_KEYWORDS.some((keyword) => keyword in schema) : schema.type === "array";
}

import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { Values } from "./argument.ts";
import type { Fits } from "./types.ts";

const ARRAY_KEYWORDS = ["items", "prefixItems", "contains", "minItems", "maxItems", "uniqueItems"];

type Needs = "every" | "some";
type Test<Subject> = (subject: Subject, fits: Fits) => Awaitable<boolean>;

/**
 * Whether `every` item, or `some` item, fits one of the schemas. A schema that describes an array, such as
 * `{ "minItems": 3 }`, judges an array as a whole.
 */
export function compileSchemas(schemas: readonly JsonObject[], needs: Needs): Test<Values> {
  const byAny = compileList(schemas, needs);
  if (!schemas.some(describesArray)) return ({ items }, fits) => byAny(items, fits);

  const asWhole = compileList(schemas.filter(describesArray), needs);
  const byItem = compileList(
    schemas.filter((schema) => !describesArray(schema)),
    needs,
  );
  return async ({ items, arrays }, fits) =>
    arrays.length === 0 ? byAny(items, fits) : (await asWhole(arrays, fits)) || byItem(items, fits);
}

/** Absence fits no schema. Where the validator cannot tell, `every` fails and `some` holds. */
function compileList(schemas: readonly JsonObject[], needs: Needs): Test<readonly JsonValue[]> {
  const [first] = schemas;
  if (!first) return () => false;
  const $schema = schemas.find((schema) => schema.$schema !== undefined)?.$schema;
  const dialect: JsonObject = $schema === undefined ? {} : { $schema };
  // An `$id` of its own keeps each schema the root of its `$ref`s.
  const anyOf = schemas.map((schema, index) => ({ $id: `https://rule.invalid/${index}`, ...schema }));
  const ofOne = schemas.length === 1 ? first : { ...dialect, anyOf };
  // A long array is validated at once, under one time limit.
  const ofMany = { ...dialect, [needs === "every" ? "items" : "contains"]: { anyOf } };

  return (values, fits) => {
    const hasAbsent = values.includes(null);
    const present = hasAbsent ? values.filter((value) => value !== null) : values;
    const [one] = present;
    if (one === undefined || (hasAbsent && needs === "every")) return false;
    const answer = present.length === 1 ? fits(ofOne, one) : fits(ofMany, present);
    return typeof answer === "boolean" ? answer : Promise.resolve(answer).then((late) => late ?? needs === "some");
  };
}

function describesArray(schema: JsonObject): boolean {
  return schema.type === "array" || ARRAY_KEYWORDS.some((keyword) => keyword in schema);
}

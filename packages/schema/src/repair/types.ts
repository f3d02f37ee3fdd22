import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { losesDigits, numberText } from "../json/numbers.ts";
import { isJsonObject } from "../json/values.ts";
import type { References } from "../structure/references.ts";
import { listOf } from "../structure/subschemas.ts";

/** JSON Schema's types, with `number` split so that no two overlap. */
type Type = "null" | "boolean" | "integer" | "fraction" | "string" | "array" | "object";

const ANY: ReadonlySet<Type> = new Set(["null", "boolean", "integer", "fraction", "string", "array", "object"]);

/** Tells from types alone, with no validator, that a value cannot fit a schema. */
export class Types {
  readonly #references: References;
  readonly #known = new Map<JsonObject, ReadonlySet<Type>>();

  constructor(references: References) {
    this.#references = references;
  }

  allow(schema: JsonValue, value: JsonValue): boolean {
    return this.#of(schema).has(typeOf(value));
  }

  #of(schema: JsonValue): ReadonlySet<Type> {
    if (!isJsonObject(schema)) return schema === false ? new Set() : ANY;
    const known = this.#known.get(schema);
    if (known) return known;
    // The answer for a reference that leads back here.
    this.#known.set(schema, ANY);

    const choices = [schema.anyOf, schema.oneOf].filter(Array.isArray);
    const types = [
      ...ownTypes(schema),
      ...[...this.#references.targetsOf(schema), ...listOf(schema.allOf)].map((part) => this.#of(part)),
      ...choices.map((branches) => new Set(branches.flatMap((branch: JsonValue) => [...this.#of(branch)]))),
    ].reduce((common, some) => common.intersection(some), ANY);
    this.#known.set(schema, types);
    return types;
  }
}

/** The values that `enum` or `const` lists, if the schema has either. */
export function listedValues(schema: JsonObject): readonly JsonValue[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return Array.isArray(schema.enum) ? schema.enum : undefined;
}

function ownTypes(schema: JsonObject): ReadonlySet<Type>[] {
  const named = listOf(schema.type).flatMap((type) => (type === "number" ? ["integer", "fraction"] : [type])) as Type[];
  if (named.length > 0 && schema.nullable === true) named.push("null");
  const listed = listedValues(schema)?.map(typeOf) ?? [];
  return [named, listed].filter((types) => types.length > 0).map((types) => new Set(types));
}

function typeOf(value: JsonValue): Type {
  const written = numberText(value);
  if (written !== undefined) {
    const isWhole = /^-?\d+$/.test(written) || (Number.isInteger(Number(written)) && !losesDigits(written));
    return isWhole ? "integer" : "fraction";
  }
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as Type);
}

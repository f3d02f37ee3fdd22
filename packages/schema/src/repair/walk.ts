import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject, setOwn } from "../json/values.ts";
import { propertyOf, tupleOf } from "../structure/parts.ts";
import type { References } from "../structure/references.ts";
import { entriesOf, listOf } from "../structure/subschemas.ts";

/** What it takes to go through a value beside its schema. */
export interface Walk {
  readonly references: References;
  fits(part: JsonValue, value: JsonValue): Promise<boolean>;
  /** Lets others run now and then, and throws once the time is up. */
  pause(): Promise<void> | undefined;
}

/** Gives a member's new value, or nothing to leave a property out. */
type Change = (member: JsonValue, schema: JsonValue, name?: string) => Promise<JsonValue | undefined>;

/** Changes each item or property by each schema that `schema` gives it. If none changes, the value itself is returned. */
export async function mapMembers(value: JsonValue, schema: JsonObject, walk: Walk, change: Change): Promise<JsonValue> {
  if (Array.isArray(value)) return mapItems(value, schema, change);
  if (!isJsonObject(value)) return value;

  let changed = false;
  const result: Record<string, JsonValue> = {};
  for (const name of Object.keys(value)) {
    let member = value[name];
    for (const part of await schemasOfProperty(schema, name, walk)) {
      if (member !== undefined) member = await change(member, part, name);
    }
    changed ||= member !== value[name];
    if (member !== undefined) setOwn(result, name, member);
  }
  return changed ? result : value;
}

/** The branches of `if`, and the dependent schemas, that apply to this value. */
export async function conditionalsOf(schema: JsonObject, value: JsonValue, walk: Walk): Promise<JsonValue[]> {
  const dependents = [schema.dependentSchemas, schema.dependencies]
    .flatMap(entriesOf)
    .filter(([name]) => isJsonObject(value) && Object.hasOwn(value, name))
    .map(([, dependent]) => dependent);
  if (schema.if === undefined) return dependents;
  return [...listOf((await walk.fits(schema.if, value)) ? schema.then : schema.else), ...dependents];
}

async function mapItems(items: readonly JsonValue[], schema: JsonObject, change: Change): Promise<JsonValue> {
  const { first, rest } = tupleOf(schema);
  let result: JsonValue[] | undefined;
  for (const [index, item] of items.entries()) {
    const part = first[index] ?? rest;
    if (part === undefined) break;
    const changed = await change(item, part);
    if (changed !== undefined && changed !== item) (result ??= [...items])[index] = changed;
  }
  return result ?? items;
}

async function schemasOfProperty(schema: JsonObject, name: string, walk: Walk): Promise<JsonValue[]> {
  await walk.pause();
  const parts = [...listOf(propertyOf(schema, name))];
  for (const [test, part] of patternTests(schema)) if (await walk.fits(test, name)) parts.push(part);
  if (parts.length > 0) return parts;

  // What is unevaluated is only plain to see where no other schema describes the same value.
  const isAlone = !["$ref", "allOf", "anyOf", "oneOf", "if", "dependentSchemas"].some((keyword) => keyword in schema);
  const others = schema.additionalProperties ?? (isAlone ? schema.unevaluatedProperties : undefined);
  // With `false` the name is unknown, whatever its value.
  return isJsonObject(others) ? [others] : [];
}

const tests = new WeakMap<JsonObject, [test: JsonObject, part: JsonValue][]>();

/** A pattern can backtrack on a name too, so it is tried as a schema. Each is kept, so that it is compiled once. */
function patternTests(schema: JsonObject): [test: JsonObject, part: JsonValue][] {
  const known = tests.get(schema) ?? entriesOf(schema.patternProperties).map(([pattern, part]) => [{ pattern }, part]);
  tests.set(schema, known);
  return known;
}

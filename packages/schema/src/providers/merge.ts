import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { asObject, distinct, entriesOf, listOf } from "../structure/subschemas.ts";

const DIRECT_BRANCHES = ["oneOf", "anyOf", "allOf", "then", "else"];
const NAMED_BRANCHES = ["dependentSchemas", "dependencies"];

/** Keywords whose subschemas describe the same value as their parent, and so may declare its properties. */
export const BRANCH_KEYWORDS: readonly string[] = [...DIRECT_BRANCHES, ...NAMED_BRANCHES];

/** One schema for a value that must match all of these. Where they cannot be joined, the last wins. */
export function together(schemas: readonly JsonObject[]): JsonObject {
  const joined: Record<string, JsonValue> = Object.fromEntries(schemas.flatMap(Object.entries));
  const valuesOf = (keyword: string): JsonValue[] => schemas.flatMap((schema) => listOf(schema[keyword]));

  const declared = valuesOf("properties");
  if (declared.length > 1) {
    const properties = [...Map.groupBy(declared.flatMap(entriesOf), ([name]) => name)];
    joined.properties = Object.fromEntries(
      properties.map(([name, versions]) => [name, together(versions.map(([, version]) => asObject(version)))]),
    );
  }
  if (joined.required) joined.required = [...new Set(valuesOf("required"))];
  const displaced = ["oneOf", "anyOf"].flatMap((keyword) =>
    schemas.flatMap((schema) => (schema[keyword] ? [{ [keyword]: schema[keyword] }] : [])).slice(0, -1),
  );
  if (joined.allOf || displaced.length > 0) joined.allOf = [...valuesOf("allOf"), ...displaced];
  return joined;
}

/** One schema for a value that may match any of these. */
export function either(schemas: readonly JsonObject[]): JsonObject {
  const choices = schemas.length > 1 ? distinct(schemas) : schemas;
  return choices.length > 1 ? { anyOf: choices } : (choices[0] ?? {});
}

/** The properties that a schema declares, itself or in any branch. Its own word on a property comes first. */
export function declaredProperties(schema: JsonObject): Map<string, JsonObject> {
  const properties = new Map(entriesOf(schema.properties).map(([name, value]) => [name, asObject(value)]));
  const inBranches = branchesOf(schema).flatMap((branch) => [...declaredProperties(branch)]);
  for (const [name, entries] of Map.groupBy(inBranches, ([name]) => name)) {
    const own = properties.get(name);
    // `false` in one branch only says that the property belongs to another.
    const versions = entries.map(([, version]) => version).filter((version) => !forbidsAll(version));
    if (!own || saysNothing(own)) properties.set(name, together([either(versions), own ?? {}]));
  }
  return properties;
}

function branchesOf(schema: JsonObject): JsonObject[] {
  return [
    ...DIRECT_BRANCHES.flatMap((keyword) => listOf(schema[keyword])),
    ...NAMED_BRANCHES.flatMap((keyword) => entriesOf(schema[keyword]).map(([, branch]) => branch)),
  ].filter(isJsonObject);
}

function forbidsAll(schema: JsonObject): boolean {
  return isJsonObject(schema.not) && Object.keys(schema.not).length === 0;
}

function saysNothing(schema: JsonObject): boolean {
  return Object.keys(schema).every((keyword) => keyword === "description" || keyword === "title");
}

import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "../json/values.ts";
import { References } from "./references.ts";
import { entriesOf, listOf } from "./subschemas.ts";

/** A schema, and every schema that always applies with it: through references and `allOf`, nearest first. */
export function partsOf(schema: JsonValue, references: References): JsonObject[] {
  return reachable(schema, (part) => [...references.targetsOf(part), ...listOf(part.allOf)]);
}

/** Whether a schema names a property of its value, itself or in any of its branches. */
export function declares(schema: JsonObject, name: string, references: References): boolean {
  const describers = reachable(schema, (part) => [
    ...references.targetsOf(part),
    ...[part.allOf, part.anyOf, part.oneOf, part.if, part.then, part.else].flatMap(listOf),
    ...[part.dependentSchemas, part.dependencies].flatMap(entriesOf).map(([, dependent]) => dependent),
  ]);
  return describers.some((part) => propertyOf(part, name) !== undefined || listOf(part.required).includes(name));
}

/** The `default` of a top-level property, wherever references and `allOf` put it. */
export function defaultOf(schema: JsonObject, property: string): JsonValue | undefined {
  const references = new References(schema);
  return partsOf(schema, references)
    .map((part) => ownDefault(propertyOf(part, property) ?? true, references))
    .find((value) => value !== undefined);
}

export function ownDefault(schema: JsonValue, references: References): JsonValue | undefined {
  return partsOf(schema, references).find((part) => part.default !== undefined)?.default;
}

export function propertyOf({ properties }: JsonObject, name: string): JsonValue | undefined {
  return isJsonObject(properties) && Object.hasOwn(properties, name) ? properties[name] : undefined;
}

function reachable(start: JsonValue, next: (schema: JsonObject) => readonly JsonValue[]): JsonObject[] {
  const found = new Set([start].filter(isJsonObject));
  // A set's iterator also visits what is added meanwhile.
  for (const schema of found) for (const other of next(schema)) if (isJsonObject(other)) found.add(other);
  return [...found];
}

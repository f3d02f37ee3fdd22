import type { FieldPath, JsonObject } from "@crystal-tools/contract/runner";
import { checkPropertyName, checkSchema, describeValue } from "@crystal-tools/schema";
import type { Fields } from "../fields.ts";
import { isToolName, TOOL_NAME_RULE } from "../names.ts";

/** What a manifest says of a tool that it defines itself, whatever then runs it. */
export interface DeclaredDefinition {
  readonly description: string;
  readonly schema: JsonObject;
  readonly outputSchema?: JsonObject;
  readonly pathArguments: readonly string[];
}

/** @internal */
export const DEFINITION_KEYS = ["description", "schema", "outputSchema", "pathArguments"] as const;

/** Each is compared with every property, to suggest the nearest. */
const MAX_UNKNOWN_NAMES = 10;

/** Reads `DEFINITION_KEYS`. A wrong value fails `fields`, except that a wrong `outputSchema` is ignored. */
export function readDefinition(fields: Fields): DeclaredDefinition | undefined {
  fields.require("description", "Tell the model what the tool does, and when to use it.");
  const description = fields.string("description");
  fields.require("schema", 'For a tool that takes no arguments, write { "type": "object", "properties": {} }.');
  const schema = readSchema(fields, "schema");
  const outputSchema = readSchema(fields.lenient(), "outputSchema");
  const pathArguments = fields.strings("pathArguments") ?? [];
  if (!schema) return undefined;

  requireProperties(fields, schema, pathArguments, (_, index) => fields.at("pathArguments", index));
  return description === undefined ? undefined : { description, schema, outputSchema, pathArguments };
}

/** Reads the `name` of an element of `tools`, and adds it to those that are `taken`. @internal */
export function readToolName(fields: Fields, taken: Set<string>): string | undefined {
  fields.require("name", "Give the name that the model will call.");
  const name = fields.string("name");
  if (name === undefined) return undefined;
  if (!isToolName(name)) {
    return fields.error(fields.at("name"), "bad-name", `${describeValue(name)} cannot be used. ${TOOL_NAME_RULE}`);
  }
  if (taken.has(name)) {
    fields.error(fields.at("name"), "duplicate-name", `An earlier tool of this set is named "${name}". Rename one.`);
  }
  taken.add(name);
  return name;
}

/** Fails `fields` for each name that is not in `schema.properties`. @internal */
export function requireProperties(
  fields: Fields,
  schema: JsonObject,
  names: readonly string[],
  placeOf: (name: string, index: number) => FieldPath,
): void {
  let unknown = 0;
  for (const [index, name] of names.entries()) {
    const fault = checkPropertyName(schema, name);
    if (!fault) continue;
    fields.error(placeOf(name, index), "unknown-property", fault);
    if (++unknown === MAX_UNKNOWN_NAMES) return;
  }
}

function readSchema(fields: Fields, key: string): JsonObject | undefined {
  const schema = fields.object(key);
  const faults = schema ? checkSchema(schema) : [];
  for (const { at, message } of faults) fields.error(fields.at(key, ...at), "bad-schema", message);
  return faults.length === 0 ? schema : undefined;
}

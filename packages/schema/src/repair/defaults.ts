import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { parseExact } from "../json/numbers.ts";
import { isJsonObject, setOwn } from "../json/values.ts";
import { ownDefault, reachable } from "../structure/parts.ts";
import { entriesOf, listOf, subschemasOf } from "../structure/subschemas.ts";
import { Types } from "./types.ts";
import { conditionalsOf, mapMembers, type Walk } from "./walk.ts";

/** Gives each absent property its schema's `default`, in every object that is there. A default is taken as it stands. */
export async function withDefaults(values: JsonObject, root: JsonObject, walk: Walk): Promise<JsonObject> {
  const types = new Types(walk.references);
  const holding = new Map<JsonObject, boolean>();
  const usable = new Map<JsonValue, JsonValue | undefined>();

  /** One that its own schema refuses, such as `null` for a string, only says that the property may be left out. */
  async function defaultFor(schema: JsonValue): Promise<JsonValue | undefined> {
    if (!usable.has(schema)) {
      const value = ownDefault(schema, walk.references);
      usable.set(schema, value !== undefined && (await walk.fits(schema, value)) ? value : undefined);
    }
    return usable.get(schema);
  }

  /** Spares going through a large value for nothing. */
  function holdsDefault(schema: JsonObject): boolean {
    const below = (part: JsonObject): JsonValue[] => [...subschemasOf(part), ...walk.references.targetsOf(part)];
    const holds = holding.get(schema) ?? reachable(below(schema), below).some((part) => part.default !== undefined);
    holding.set(schema, holds);
    return holds;
  }

  /** The branch of a choice that describes this value, if only one does. */
  async function chosen(branches: readonly JsonValue[], value: JsonValue): Promise<JsonValue[]> {
    const possible = branches.filter((branch) => types.allow(branch, value));
    if (possible.length <= 1) return possible;
    const fitting: JsonValue[] = [];
    for (const branch of possible) if (await walk.fits(branch, value)) fitting.push(branch);
    return fitting.length === 1 ? fitting : [];
  }

  async function fill(given: JsonValue, schema: JsonValue): Promise<JsonValue> {
    await walk.pause();
    if (!isJsonObject(schema) || typeof given !== "object" || given === null || !holdsDefault(schema)) return given;

    let value = await mapMembers(given, schema, walk, fill);
    for (const [name, property] of entriesOf(schema.properties)) {
      if (!isJsonObject(value) || Object.hasOwn(value, name)) continue;
      const member = await defaultFor(property);
      if (member === undefined) continue;
      const filled: Record<string, JsonValue> = { ...value };
      // A copy, since the tool may change its arguments.
      setOwn(filled, name, typeof member === "object" ? copyOf(member) : member);
      value = filled;
    }
    for (const part of [...walk.references.targetsOf(schema), ...listOf(schema.allOf)]) value = await fill(value, part);
    for (const branches of [schema.anyOf, schema.oneOf]) {
      for (const part of await chosen(listOf(branches), value)) value = await fill(value, part);
    }
    for (const part of await conditionalsOf(schema, value, walk)) value = await fill(value, part);
    return value;
  }

  return (await fill(values, root)) as JsonObject;
}

function copyOf(value: JsonValue): JsonValue {
  return parseExact(JSON.stringify(value)) as JsonValue;
}

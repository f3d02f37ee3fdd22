import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { overLimit, type ReadArguments } from "../json/arguments.ts";
import { isLongInteger, losesDigits, parseKeeping } from "../json/numbers.ts";
import { isJsonObject } from "../json/values.ts";
import { distinct, listOf } from "../structure/subschemas.ts";
import { otherReading, withNumbersAsWritten } from "./readings.ts";
import { listedValues, Types } from "./types.ts";
import { conditionalsOf, mapMembers, type Walk } from "./walk.ts";

interface Repair extends Walk {
  readonly nullIsAbsent: boolean;
  readonly exactIntegers: boolean;
  readonly types: Types;
}

/** A value has two readings that fit, so the whole call is left as it was. */
class Ambiguous extends Error {}

/** Repairs what it can of arguments that failed validation, or gives nothing. The result must be validated again. */
export async function repairArguments(
  { values, text, exactIntegers = false }: ReadArguments,
  schema: JsonObject,
  walk: Walk & { readonly nullIsAbsent: boolean },
): Promise<{ values: JsonObject } | { invalid: string } | undefined> {
  const given = withNumbersAsWritten(values, text);
  const context = { ...walk, exactIntegers, types: new Types(walk.references) };
  const repaired = await repair(given, schema, context).catch((error: unknown) => {
    if (error instanceof Ambiguous) return given;
    throw error;
  });
  if (repaired === given) return undefined;

  // JSON that was inside a string now counts towards the limits.
  const json = JSON.stringify(repaired);
  const keep = (number: string): boolean => exactIntegers && (isLongInteger(number) || losesDigits(number));
  return overLimit(json) ?? { values: parseKeeping(json, keep) as JsonObject };
}

/** Each keyword repairs what the one before it left. A value that fits is returned itself. */
async function repair(given: JsonValue, schema: JsonValue, context: Repair): Promise<JsonValue> {
  await context.pause();
  if (!isJsonObject(schema)) return given;

  let value = await mapMembers(convert(given, schema, context), schema, context, async (member, part, name) => {
    const isOptional = name !== undefined && !listOf(schema.required).includes(name);
    return isOptional && (await meansAbsent(member, part, context)) ? undefined : repair(member, part, context);
  });
  for (const part of [...context.references.targetsOf(schema), ...listOf(schema.allOf)]) {
    value = await repair(value, part, context);
  }
  for (const branches of [schema.anyOf, schema.oneOf]) {
    if (Array.isArray(branches)) value = await repairChoice(value, branches, context);
  }
  for (const part of await conditionalsOf(schema, value, context)) value = await repair(value, part, context);
  return value;
}

/** The value's other reading, if the schema wants that and cannot take the value itself. */
function convert(value: JsonValue, schema: JsonObject, { types, exactIntegers }: Repair): JsonValue {
  const listed = listedValues(schema);
  const isListed = (one: JsonValue): boolean => typeof one === "object" || !listed || listed.includes(one);
  if (types.allow(schema, value) && isListed(value)) return value;
  const other = otherReading(value, exactIntegers);
  return other !== undefined && types.allow(schema, other) && (isListed(other) || !types.allow(schema, value))
    ? other
    : value;
}

async function meansAbsent(value: JsonValue, schema: JsonValue, context: Repair): Promise<boolean> {
  if (value !== "" && !(value === null && context.nullIsAbsent)) return false;
  return !context.types.allow(schema, value) || !(await context.fits(schema, value));
}

/** Repairs the value for each branch apart, and takes the result only if all the branches that it can fit agree. */
async function repairChoice(value: JsonValue, all: readonly JsonValue[], context: Repair): Promise<JsonValue> {
  const { types, exactIntegers } = context;
  // A string may hold JSON for any branch. A number that is out of range for a numeric branch was not meant as text.
  const other = typeof value === "string" ? otherReading(value, exactIntegers) : undefined;
  const branches = all.filter((one) => types.allow(one, value) || (other !== undefined && types.allow(one, other)));
  if (branches.length === 1) return repair(value, branches[0] as JsonValue, context);
  for (const branch of branches) if (await context.fits(branch, value)) return value;

  const readings: JsonValue[] = [];
  for (const branch of branches) {
    const reading = await repair(value, branch, context);
    if (reading !== value && (await context.fits(branch, reading))) readings.push(reading);
  }
  const [reading = value, second] = distinct(readings);
  if (second !== undefined) throw new Ambiguous();
  return reading;
}

import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { fold } from "@crystal-tools/files";
import { entriesOf, isJsonObject, listOf, type Outline } from "@crystal-tools/schema";
import { ownValue } from "./given.ts";

/** A call with more readings than this is in doubt as a whole. */
const MAX_READINGS = 256;
/** A recursive schema can have defaults within defaults without end. */
const MAX_DEFAULTS_DEEP = 5;

/** What a tool's schema says of one place in an argument. */
interface Place {
  /** By declared key. */
  readonly defaults: ReadonlyMap<string, readonly JsonValue[]>;
  readonly member: (key: string | number) => Place;
}

const NOWHERE: Place = { defaults: new Map(), member: () => NOWHERE };
const places = new WeakMap<Outline, Place>();

/** The keys that schemas name at any depth. */
export function keysIn(schema: JsonValue): string[] {
  if (Array.isArray(schema)) return [...new Set(schema.flatMap(keysIn))];
  if (!isJsonObject(schema)) return [];
  const required = listOf(schema.required).filter((key) => typeof key === "string");
  const constants = [schema.const, ...listOf(schema.enum)];
  const named = [schema.properties, ...constants].flatMap(entriesOf).map(([key]) => key);
  return [...named, ...required, ...keysIn(Object.values(schema))];
}

/**
 * What else a program may take these values for: with an undeclared `Force` read as `force` and, if `fills`, with the
 * defaults of absent keys, at any depth. `keys` are those of the rule. It gives nothing if there are too many readings.
 */
export function nestedReadings(
  values: readonly JsonValue[],
  outline: Outline | undefined,
  keys: readonly string[],
  fills: boolean,
): JsonValue[] | undefined {
  let isInDoubt = false;

  /** `defaultsLeft` is absent where no default is filled in. A value with one reading is given back as it is. */
  function readingsOf(value: JsonValue, place: Place, defaultsLeft: number | undefined): JsonValue[] {
    if (isInDoubt) return [value];
    if (isJsonObject(value)) return ofObject(value, place, defaultsLeft);
    if (!Array.isArray(value) || value.every((item) => typeof item !== "object")) return [value];
    const items = value.map((item: JsonValue, index) => readingsOf(item, place.member(index), defaultsLeft));
    if (items.every((readings, index) => isOnly(readings, value[index]))) return [value];
    // Items are judged one by one, so each reading of each must appear, and not each combination.
    const length = items.reduce((most, readings) => Math.max(most, readings.length), 0);
    return Array.from({ length }, (_, turn) => items.map((readings) => readings[turn % readings.length] ?? null));
  }

  function ofObject(object: JsonObject, place: Place, defaultsLeft: number | undefined): JsonValue[] {
    const own = Object.keys(object);
    const undeclared = Map.groupBy(
      own.filter((key) => !place.defaults.has(key)),
      fold,
    );
    const inherited = ownValue(object, "__proto__");
    const holdingMore = own.filter((key) => typeof object[key] === "object");
    let objects = [object];

    for (const key of new Set([...place.defaults.keys(), ...keys, ...holdingMore])) {
      const value = ownValue(object, key);
      const inOtherCase = (undeclared.get(fold(key)) ?? []).filter((other) => other !== key);
      const given = [value, ...inOtherCase.map((other) => object[other]), ownValue(inherited, key)];
      const readings = given.flatMap((one) =>
        one === undefined ? [] : readingsOf(one, place.member(key), defaultsLeft),
      );
      if (defaultsLeft !== undefined && (value === undefined || value === null)) {
        for (const one of place.defaults.get(key) ?? []) {
          isInDoubt ||= defaultsLeft === 0;
          readings.push(...readingsOf(one, place.member(key), defaultsLeft - 1));
        }
      }
      if (readings.length === 0 || isOnly(readings, value)) continue;
      isInDoubt ||= objects.length * readings.length > MAX_READINGS;
      if (isInDoubt) break;
      objects = objects.flatMap((one) => readings.map((reading) => ({ ...one, [key]: reading })));
    }
    return objects;
  }

  const place = outline ? placeOf(outline) : NOWHERE;
  const others = values.flatMap((value) =>
    (fills ? [undefined, MAX_DEFAULTS_DEEP] : [undefined])
      .flatMap((defaultsLeft) => readingsOf(value, place, defaultsLeft))
      .filter((reading) => reading !== value),
  );
  return isInDoubt ? undefined : others;
}

function isOnly(readings: readonly JsonValue[], value: JsonValue | undefined): boolean {
  return readings.length === 1 && readings[0] === value;
}

/** An argument can have a million keys or items, so all that the schema does not tell apart share one place. */
function placeOf(outline: Outline): Place {
  const known = outline.parts.length === 0 ? NOWHERE : places.get(outline);
  if (known) return known;
  const defaults = new Map(outline.propertyNames().map((key) => [key, defaultsIn(outline.member(key))]));
  const tuples = outline.parts.flatMap(({ prefixItems, items }) => [prefixItems, items].filter(Array.isArray));
  const tupleLength = Math.max(0, ...tuples.map(({ length }) => length));
  const members = new Map<string | number | undefined, Place>();

  function member(key: string | number): Place {
    const id = typeof key === "number" ? Math.min(key, tupleLength) : defaults.has(key) ? key : undefined;
    const place = members.get(id) ?? placeOf(outline.member(key));
    members.set(id, place);
    return place;
  }
  const place = { defaults, member };
  places.set(outline, place);
  return place;
}

/** The distinct defaults in every branch of a schema. Any of them may apply. */
export function defaultsIn({ parts }: Outline): JsonValue[] {
  const defaults = parts.map((part) => part.default ?? null).filter((one) => one !== null);
  return [...new Map(defaults.map((one) => [JSON.stringify(one), one])).values()];
}

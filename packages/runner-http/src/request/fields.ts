import type { JsonValue } from "@crystal-tools/contract/runner";
import { valueAsText } from "@crystal-tools/manifest/toml";
import { isJsonObject } from "@crystal-tools/schema";
import { percentEncode, UnusableValue } from "./values.ts";

/** One value of a query, a form or a multipart body. */
export type Field = readonly [name: string, value: JsonValue];

/** A name is written again for each item, so small arguments could spell out gigabytes. */
const MAX_FIELDS = 100_000;
const MAX_NAMES_LENGTH = 2 ** 24;

export function isNested(value: JsonValue): boolean {
  return Array.isArray(value) || isJsonObject(value);
}

/**
 * The fields of named values. Null gives none, and an array repeats its name. One that `isDeep` is spelt out to any
 * depth, as in `filter[tags][0]`. Throws `UnusableValue`.
 */
export function fieldsOf(
  values: readonly Field[],
  isDeep: (name: string, value: JsonValue) => boolean = () => false,
): Field[] {
  const fields: Field[] = [];
  let namesLength = 0;
  for (const [property, whole] of values) {
    const add = (name: string, value: JsonValue): void => {
      if (value === null) return;
      namesLength += name.length;
      if (fields.push([name, value]) <= MAX_FIELDS && namesLength <= MAX_NAMES_LENGTH) return;
      throw new UnusableValue([{ kind: "placeholder", name: property }], "has too many items to send as fields.");
    };
    const spellOut = (name: string, value: JsonValue): void => {
      if (!isNested(value)) return add(name, value);
      for (const [key, item] of Object.entries(value as object)) spellOut(`${name}[${key}]`, item);
    };
    if (isDeep(property, whole)) spellOut(property, whole);
    else for (const item of Array.isArray(whole) ? whole : [whole]) add(property, item);
  }
  return fields;
}

/** `name=value`. An object is JSON text. */
export function pairOf([name, value]: Field): string {
  return `${percentEncode(name)}=${percentEncode(valueAsText(value))}`;
}

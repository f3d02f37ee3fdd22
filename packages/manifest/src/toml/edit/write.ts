import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";

type Pair = readonly [key: string, value: JsonValue];

/** A tool as lines of the file: its own keys, then `[tools.headers]`, `[[tools.params]]` and their like. */
export function toolLines(listKey: string, fields: JsonObject): string[] {
  const pairs = pairsOf(fields);
  const subtables = pairs.flatMap(([key, value]) => {
    const path = `${writeKey(listKey)}.${writeKey(key)}`;
    if (isJsonObject(value)) return ["", `[${path}]`, ...pairsOf(value).map(writePair)];
    return isTableList(value) ? value.flatMap((item) => ["", `[[${path}]]`, ...pairsOf(item).map(writePair)]) : [];
  });
  const own = pairs.filter(([, value]) => !isJsonObject(value) && !isTableList(value));
  return [`[[${writeKey(listKey)}]]`, ...own.map(writePair), ...subtables];
}

/** A header, and a line for each field. */
export function tableLines(keys: readonly string[], fields: JsonObject): string[] {
  return [`[${keys.map(writeKey).join(".")}]`, ...pairsOf(fields).map(writePair)];
}

/** On one line, whatever the value holds. */
export function writeValue(value: JsonValue): string {
  if (isJsonObject(value)) return `{ ${pairsOf(value).map(writePair).join(", ")} }`;
  if (Array.isArray(value)) {
    const items = value.filter((item) => item !== null);
    return `[${items.map(writeValue).join(", ")}]`;
  }
  // A JSON string is a TOML string too, but for this one character.
  return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}

/** TOML has no null, so null is absent. A default may hold nulls, and keeps them by being written as JSON text. */
function pairsOf(table: JsonObject): Pair[] {
  return Object.entries(table).flatMap(([key, value]): Pair[] => {
    if (value === null || value === undefined) return [];
    return [[key, key === "default" && typeof value === "object" ? JSON.stringify(value) : value]];
  });
}

function isTableList(value: JsonValue): value is readonly JsonObject[] {
  return Array.isArray(value) && value.every(isJsonObject);
}

function writePair([key, value]: Pair): string {
  return `${writeKey(key)} = ${writeValue(value)}`;
}

function writeKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : writeValue(key);
}

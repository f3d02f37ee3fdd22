import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { checkValueSchema, isExactInteger, isJsonObject } from "@crystal-tools/schema";
import type { Fields } from "../fields.ts";
import { readGlob } from "./glob.ts";
import { closedObject } from "./known-keys.ts";
import type { Conditions, Expected } from "./types.ts";

const FORMS = 'a string, a number, true, false, null, { "glob": ... } or { "schema": ... }';

export function readWhen(rule: Fields): Conditions["when"] {
  const written: unknown = rule.raw("when");
  if (typeof written === "function") return written as Conditions["when"];
  const properties = Object.entries(rule.object("when") ?? {});
  if (properties.length === 0) return undefined;
  return new Map(properties.map(([name, value]) => [name, readChoices(rule, rule.at("when", name), value)]));
}

export function readPaths(rule: Fields): Conditions["paths"] {
  return oneOrMany(rule, "paths", 'such as { "glob": "docs/**" }', (at, value) => {
    if (!isJsonObject(value)) return rule.wrongType(at, '{ "glob": ... } or an array of them', value);
    const form = closedObject(rule, at, value, ["glob"]);
    return form?.require("glob", 'Write a glob such as "docs/**".') ? readGlobForm(form) : undefined;
  });
}

/** Reads a key that holds one object or an array of them. `example` completes "List an object ...". */
export function oneOrMany<T>(
  fields: Fields,
  key: string,
  example: string,
  read: (at: FieldPath, value: JsonValue) => T | undefined,
): T[] | undefined {
  const written = fields.raw(key);
  if (written === undefined) return undefined;
  if (!Array.isArray(written)) return [read(fields.at(key), written) ?? []].flat() as T[];
  if (written.length === 0) fields.error(fields.at(key), "wrong-value", `This is empty. List an object ${example}.`);
  return written.flatMap((item: JsonValue, index) => read(fields.at(key, index), item) ?? []);
}

function readChoices(rule: Fields, at: FieldPath, value: JsonValue): Expected[] {
  if (Array.isArray(value)) {
    if (value.length === 0) rule.error(at, "wrong-value", "An empty array matches nothing. List a value.");
    return value.flatMap((item: JsonValue, index) => readChoices(rule, [...at, index], item));
  }
  const expected = readExpected(rule, at, value);
  return expected === undefined ? [] : [expected];
}

function readExpected(rule: Fields, at: FieldPath, value: JsonValue): Expected | undefined {
  if (value === null || typeof value === "string") return value;
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  if (isExactInteger(value)) return value.rawJSON;
  if (!isJsonObject(value)) return rule.wrongType(at, FORMS, value);

  const form = closedObject(rule, at, value, ["glob", "schema"]);
  if (!form || form.failed) return undefined;
  if (form.has("glob") === form.has("schema")) {
    return form.error(at, "wrong-value", 'Write either "glob" or "schema" here.');
  }
  return form.has("schema") ? readSchema(form) : readGlobForm(form);
}

function readGlobForm(form: Fields): { glob: string } | undefined {
  const glob = readGlob(form, form.at("glob"), form.raw("glob"));
  return glob === undefined ? undefined : { glob };
}

function readSchema(form: Fields): Expected | undefined {
  // The file keeps every digit of a large integer, but a schema's keywords take plain numbers.
  const schema: unknown = JSON.parse(JSON.stringify(form.raw("schema") ?? null));
  if (!isJsonObject(schema)) return form.wrongType(form.at("schema"), 'a schema such as { "minimum": 100 }', schema);
  for (const { at, message } of checkValueSchema(schema)) form.error(form.at("schema", ...at), "wrong-schema", message);
  return { schema: schema as JsonObject };
}

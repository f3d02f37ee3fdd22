import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import type { CallRequest, Host } from "@crystal-tools/host";
import { didYouMean } from "@crystal-tools/manifest";
import { Outline } from "@crystal-tools/schema";
import { UsageError } from "../errors.ts";
import type { Output } from "../output/output.ts";
import { literalsOf, typeOf, typesOf } from "./shape.ts";

/**
 * The request for `NAME key=value...`, with the pairs laid over `json` if that is given. Values are joined as JSON
 * text and never held as numbers, so a long integer keeps every digit.
 */
export function requestFor(host: Host, out: Output, words: readonly string[], json?: string): CallRequest {
  const [name = "", ...pairs] = words;
  const schema = host.catalog("all").find((tool) => tool.name === name)?.schema;
  if (schema) out.notes(misspeltKeys(name, schema, pairs));
  return { name, arguments: argumentsText(schema, pairs, json) };
}

export function argumentsText(schema: JsonObject | undefined, pairs: readonly string[], json = "{}"): string {
  const outline = Outline.of(schema ?? {});
  const members = [...Map.groupBy(pairs.map(splitPair), ([key]) => key)].map(([key, given]) => {
    const values = given.map(([, value]) => value);
    // For an unknown tool, the host's word on its name matters more than a repeated key.
    const text = schema ? readProperty(key, values, outline.member(key)) : JSON.stringify(values.at(-1));
    return `${JSON.stringify(key)}:${text}`;
  });
  // The host says what is wrong with JSON that is not an object.
  if (members.length === 0 || jsonTypeOf(json) !== "object") return json;
  const base = json.trim().slice(1, -1).trim();
  // Of two members with one key, JSON keeps the later.
  return `{${(base ? [base, ...members] : members).join(",")}}`;
}

/** Most schemas allow other properties, so a slip in an optional one's name would pass unnoticed. */
function misspeltKeys(tool: string, schema: JsonObject, pairs: readonly string[]): Note[] {
  const known = Outline.of(schema).propertyNames();
  return [...new Set(pairs.map((pair) => splitPair(pair)[0]))].flatMap((key) => {
    const suggestion = known.includes(key) ? "" : didYouMean(key, known);
    const message = `The schema has no property "${key}".${suggestion}`;
    return suggestion ? [{ level: "warning", code: "unknown-argument", message, tool }] : [];
  });
}

function splitPair(pair: string): [key: string, value: string] {
  const equals = pair.indexOf("=");
  if (equals > 0) return [pair.slice(0, equals), pair.slice(equals + 1)];
  const hint = pair.startsWith("{") ? "Put --args before JSON." : "Quote a value that has spaces: message='two words'";
  throw new UsageError(`"${pair}" is not a key=value pair.`, hint);
}

function readProperty(key: string, values: readonly string[], outline: Outline): string {
  const types = typesOf(outline);
  const [value = ""] = values;
  if (values.length === 1) {
    const text = readValue(value, outline);
    if (!types.has("array") || types.has(jsonTypeOf(text))) return text;
  } else if (!types.has("array") && types.size > 0) {
    throw new UsageError(`${key} is given more than once, but it is not an array.`);
  }
  return `[${values.map((item) => readValue(item, outline.member(0))).join(",")}]`;
}

/** What is not JSON of a type that the schema names stays a string, for validation to accept or explain. */
function readValue(value: string, outline: Outline): string {
  const type = jsonTypeOf(value);
  const typed = type !== "string" && typesOf(outline).has(type) && !literalsOf(outline).includes(value);
  return typed ? value : JSON.stringify(value);
}

function jsonTypeOf(text: string): string | undefined {
  try {
    return typeOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

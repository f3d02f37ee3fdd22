import type { JsonValue, Note } from "@crystal-tools/contract/runner";
import { decodeText, readJsonDocument } from "@crystal-tools/manifest";
import { CORE_SCHEMA, load, mergeTag, YAMLException } from "js-yaml";

/** Aliases let a few lines of YAML stand for billions of values. The largest real documents have about a million. */
const MAX_VALUES = 5_000_000;

export type Parsed = { readonly value: JsonValue } | { readonly note: Note };

/** Reads JSON or YAML, whatever the file is called. */
export function parse(content: Uint8Array, file: string): Parsed {
  const decoded = decodeText(content);
  if ("error" in decoded) return { note: { ...faultIn(file, decoded.error, "encoding"), line: decoded.line } };
  return /^\s*(?:\{|\/[/*])/.test(decoded.text) ? parseJson(decoded.text, file) : parseYaml(decoded.text, file);
}

export function faultIn(file: string, message: string, code = "bad-openapi"): Note {
  return { level: "error", code, message, file };
}

function parseJson(text: string, file: string): Parsed {
  try {
    return { value: JSON.parse(text) as JsonValue };
  } catch {
    // Our own reader takes comments and finds the line, but refuses the repeated keys that published documents have.
    let note = faultIn(file, "Not valid JSON.", "syntax");
    const document = readJsonDocument(text, { file, report: (reported) => (note = reported) });
    return document ? { value: document.fields } : { note };
  }
}

function parseYaml(text: string, file: string): Parsed {
  try {
    return { value: withoutAliases(load(text, { schema: CORE_SCHEMA.withTags(mergeTag), json: true })) };
  } catch (error) {
    if (!(error instanceof YAMLException)) {
      return { note: faultIn(file, "Its YAML aliases repeat without end, or millions of times. Use $ref instead.") };
    }
    const place = error.mark && { line: error.mark.line + 1, column: error.mark.column + 1 };
    return { note: { ...faultIn(file, `Not valid YAML: ${error.reason}.`, "syntax"), ...place } };
  }
}

/** The upgrade changes objects in place, so none may appear twice. */
function withoutAliases(value: unknown): JsonValue {
  let values = 0;
  const text = JSON.stringify(value ?? null, (_, item: unknown) => {
    values += typeof item === "string" ? 1 + item.length / 50 : 1;
    if (values > MAX_VALUES) throw new RangeError("Too many values");
    return item;
  });
  return JSON.parse(text) as JsonValue;
}

import type { FieldPath, JsonObject } from "@crystal-tools/contract/runner";
import { type Fields, requireProperties } from "@crystal-tools/manifest";
import { HTTP_METHODS, type HttpTemplate, isHeaderName, readHeaders } from "@crystal-tools/manifest/toml";
import { asObject } from "@crystal-tools/schema";
import { argumentNames, ENCODINGS, type RequestTemplate, sendsTheRest } from "../request/template.ts";
import { secretFault } from "../tool/faults.ts";
import { type Base, readTemplate } from "./base.ts";
import { checkContentType, checkEncoding } from "./encoding.ts";
import { readSeparators } from "./separators.ts";

export const REQUEST_KEYS = [
  "method",
  "path",
  "query",
  "deepObject",
  "separators",
  "headers",
  "body",
  "encoding",
  "responseHeaders",
] as const;

/** Reads the request of one element of `tools`. Whatever is wrong fails `fields`. */
export function readRequest(fields: Fields, schema: JsonObject, files: readonly string[], base: Base): RequestTemplate {
  const properties = new Set(Object.keys(asObject(schema.properties)));
  const template = (at: FieldPath, source: string): HttpTemplate | undefined => {
    const read = readTemplate(fields, at, source, properties);
    requireProperties(fields, schema, argumentNames(read ?? []), () => at);
    return read;
  };
  const url = [...base.url, ...(template(fields.at("path"), readPath(fields)) ?? [])];
  const own = readHeaders(fields, template);
  const inherited = base.headers.filter(({ name }) => !own.some((it) => it.name.toLowerCase() === name.toLowerCase()));
  const query = [...new Set(fields.strings("query"))];
  const bodyProperty = fields.string("body");

  const inheritedNames = [base.url, ...inherited.map(({ value }) => value)].flatMap(argumentNames);
  requireProperties(fields, schema, inheritedNames, () => fields.at("schema"));
  requireProperties(fields, schema, query, (_, index) => fields.at("query", index));
  if (bodyProperty !== undefined) requireProperties(fields, schema, [bodyProperty], () => fields.at("body"));

  const http = {
    method: fields.choice("method", HTTP_METHODS) ?? "GET",
    url,
    query,
    headers: [...inherited, ...own],
    bodyProperty,
    encoding: fields.choice("encoding", ENCODINGS),
    deepObject: fields.strings("deepObject"),
    files,
    responseHeaders: readResponseHeaders(fields),
    secrets: base.secrets,
    // A schema may leave `required` out, so a segment is optional only inside a section.
    required: properties,
    placeholderValues: readSeparators(fields, schema),
  };
  const fault = base.url.length > 0 && secretFault(http);
  if (fault) fields.error(fields.at(), fault.code, fault.message);
  checkEncoding(fields, http);
  if (bodyProperty !== undefined || sendsTheRest(http)) checkContentType(fields, http);
  return http;
}

function readResponseHeaders(fields: Fields): readonly string[] | undefined {
  const names = fields.strings("responseHeaders");
  for (const [index, name] of names?.entries() ?? []) {
    if (!isHeaderName(name)) {
      fields.wrongType(fields.at("responseHeaders", index), 'a name such as "X-Next-Cursor"', name);
    }
  }
  return names;
}

/** It always starts with `/` or `?`, so that it can never add to the host. */
function readPath(fields: Fields): string {
  fields.require("path", 'Add one such as "path": "/items/{{id}}", or "" for the base URL itself.');
  const path = fields.string("path")?.trim() ?? "";
  if (/^https?:\/\//i.test(path)) {
    fields.error(fields.at("path"), "bad-url", 'Write only what follows the set\'s "baseUrl", such as "/items".');
  }
  const [lone] = /(?<!\{)\{[\w.-]+\}(?!\})/.exec(path) ?? [];
  if (lone) {
    const message = `${lone} is sent as it is. For the argument, write {${lone}}.`;
    fields.report({ level: "warning", code: "literal-tag", message, at: fields.at("path") });
  }
  return /^(?:[/?]|$)/.test(path) ? path : `/${path}`;
}

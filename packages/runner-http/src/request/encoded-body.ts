import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { argumentOf, valueAsText } from "@crystal-tools/manifest/toml";
import { isJsonObject } from "@crystal-tools/schema";
import { type Field, fieldsOf, isNested, pairOf } from "./fields.ts";
import { BYTES_TYPE, type Chunk, multipartChunks, type Part } from "./multipart.ts";
import { placedArguments, type RequestTemplate, sendsTheRest } from "./template.ts";
import { UnusableValue, type Values } from "./values.ts";

export const JSON_TYPE = "application/json";
export const TEXT_TYPE = "text/plain; charset=utf-8";
export const FORM_TYPE = "application/x-www-form-urlencoded";
export const MULTIPART_TYPE = "multipart/form-data";

export interface Body {
  readonly chunks: readonly Chunk[];
  readonly type: string;
  readonly holdsSecret?: boolean;
}

/** The body that a tool's `encoding` makes of its arguments. `type` is its own `Content-Type`, if it has one. */
export function encodeBody(http: RequestTemplate, values: Values, type: string | undefined): Body | undefined {
  const { encoding = "json", bodyProperty: name } = http;
  if (name === undefined && !sendsTheRest(http)) return undefined;
  // Separators join the arrays of a form, and leave JSON alone.
  const args = encoding === "form" || encoding === "multipart" ? values.placeholders : values.args;
  const value = name === undefined ? theRest(http, args) : argumentOf(args, name);
  if (value === undefined || (value === null && encoding !== "json")) return undefined;
  const fields = isJsonObject(value) ? value : { [name ?? ""]: value };

  switch (encoding) {
    case "json":
      return { chunks: [JSON.stringify(value)], type: type ?? JSON_TYPE };
    case "text":
      return { chunks: [valueAsText(value)], type: type ?? TEXT_TYPE };
    case "form":
      return { chunks: [formText(http, fields)], type: type ?? FORM_TYPE };
    case "multipart":
      // The fence has seen only top-level arguments, so nothing inside the `body` object is a file.
      return multipart(partsOf(fields, values.args, name !== undefined && fields === value ? [] : http.files), type);
    case "file":
      if (typeof value === "string") return { chunks: [{ file: value }], type: type ?? BYTES_TYPE };
      throw new UnusableValue([{ kind: "placeholder", name: name ?? "" }], "must be the path of one file.");
    case "none":
      return undefined;
  }
}

function theRest(http: RequestTemplate, args: JsonObject): JsonObject {
  const placed = placedArguments(http);
  return Object.fromEntries(Object.entries(args).filter(([name]) => !placed.has(name)));
}

function formText({ deepObject = [] }: RequestTemplate, fields: JsonObject): string {
  const isDeep = (name: string, value: JsonValue): boolean =>
    deepObject.includes(name) || (Array.isArray(value) ? value.some(isNested) : isNested(value));
  return fieldsOf(Object.entries(fields), isDeep).map(pairOf).join("&");
}

/** No separator joins the paths of files. */
function partsOf(fields: JsonObject, args: JsonObject, files: readonly string[] = []): Part[] {
  const values = Object.entries(fields).map(
    ([name, value]): Field => [name, files.includes(name) ? (args[name] ?? null) : value],
  );
  return fieldsOf(values).map(([name, value]) =>
    files.includes(name) ? { name, file: valueAsText(value) } : { name, value },
  );
}

function multipart(parts: readonly Part[], own = ""): Body | undefined {
  if (parts.length === 0) return undefined;
  const boundary = crypto.randomUUID();
  const [type = MULTIPART_TYPE] = /^multipart\/[\w-]+/i.exec(own) ?? [];
  return { chunks: multipartChunks(parts, boundary), type: `${type}; boundary=${boundary}` };
}

import type { Fields } from "@crystal-tools/manifest";
import { FORM_TYPE, MULTIPART_TYPE } from "../request/encoded-body.ts";
import type { Encoding, RequestTemplate } from "../request/template.ts";

/** The types that say which encoding made a body. Text and a file can be of any type but the last. */
const TYPES: readonly (readonly [Encoding, RegExp])[] = [
  ["json", /json/i],
  ["form", new RegExp(`^${FORM_TYPE}`, "i")],
  ["multipart", /^multipart\//i],
];

/** Reports what does not go with the tool's `encoding`. */
export function checkEncoding(fields: Fields, http: RequestTemplate): void {
  const { encoding = "json", bodyProperty, files = [], query = [], deepObject = [] } = http;
  const at = fields.at("encoding");
  if (bodyProperty === undefined) {
    const needsBody = encoding === "text" || encoding === "file";
    if (needsBody) fields.error(at, "missing-field", 'This needs "body", the name of the property to send.');
  } else if (encoding === "none") {
    fields.error(at, "wrong-value", 'With "none" there is no body. Remove this or "body".');
  } else if (encoding === "file" && !files.includes(bodyProperty)) {
    const fix = `Add "pathArguments": [${JSON.stringify(bodyProperty)}].`;
    fields.error(at, "missing-field", `A file is sent only once the path fence has passed it. ${fix}`);
  }
  for (const [index, name] of deepObject.entries()) {
    if (encoding === "form" || query.includes(name)) continue;
    fields.error(fields.at("deepObject", index), "wrong-value", 'Name this property in "query" too.');
  }
}

/** Warns of a `Content-Type`, written out in full, that a server would take to mean another encoding. */
export function checkContentType(fields: Fields, { encoding = "json", headers }: RequestTemplate): void {
  const [leaf, ...rest] = headers.find(({ name }) => name.toLowerCase() === "content-type")?.value ?? [];
  if (leaf?.kind !== "text" || rest.length > 0) return;
  const type = leaf.text.trim();
  const [meant] = TYPES.find(([, pattern]) => pattern.test(type.replace(/;.*/s, ""))) ?? [];
  const fits = encoding === "text" || encoding === "file" ? type.toLowerCase() !== MULTIPART_TYPE : meant === encoding;
  if (fits) return;
  const fix = meant ? `"encoding": "${meant}"` : '"encoding": "text" or "file"';
  const message = `The Content-Type is ${type}, but the body's encoding is "${encoding}". Write ${fix}, or remove the header.`;
  fields.report({ level: "warning", code: "content-type", message, at: fields.at() });
}

import type { JsonObject } from "@crystal-tools/contract/runner";
import { asObject, entriesOf } from "@crystal-tools/schema";
import { type Document, textOf } from "./document.ts";
import type { Media } from "./media.ts";
import { SEPARATORS } from "./parameters.ts";
import { isFile, pathSchema, shapeOf } from "./shape.ts";

/** How the fields of a form or a multipart body are sent. */
export interface FormFields {
  readonly properties: Map<string, JsonObject>;
  readonly files: string[];
  readonly deepObject: string[];
  readonly separators: [string, string][];
  readonly losses: string[];
}

export function readFields(document: Document, media: Media, declared: ReadonlyMap<string, JsonObject>): FormFields {
  const fields: FormFields = { properties: new Map(declared), files: [], deepObject: [], separators: [], losses: [] };
  const isMultipart = media.encoding === "multipart";
  for (const [name, schema] of declared) {
    const { style, explode, contentType, headers } = asObject(media.styles[name]);
    const { type } = shapeOf(document, schema);
    const lose = (what: string): number => fields.losses.push(`sends "${name}" ${what}`);
    // With no schema to speak of, a part is a file.
    const isBare = Object.keys(schema).every((keyword) => keyword === "description" || keyword === "title");
    const holdsFile = isFile(document, schema) || (isMultipart && isBare);

    if (holdsFile && isMultipart) {
      fields.files.push(name);
      fields.properties.set(name, pathSchema(document, schema));
    } else if (holdsFile) {
      lose("as text, since a form carries no file");
    } else if (style === "deepObject" && !isMultipart) {
      if (type !== "object") fields.deepObject.push(name);
    } else if (type === "array" && !(explode ?? (style ?? "form") === "form")) {
      fields.separators.push([name, SEPARATORS.get(textOf(style)) ?? ","]);
    } else if (type === "object" && (style ?? explode) !== undefined) {
      lose(isMultipart ? "as JSON, and not in its style" : "with brackets, and not in its style");
    }

    const isJson = isMultipart && (type === "object" || type === "array");
    const sent = holdsFile ? "application/octet-stream" : isJson ? "application/json" : "text/plain";
    const wanted = textOf(contentType);
    if (wanted !== "" && !wanted.includes(sent) && !wanted.includes("*/*")) {
      const isUpload = holdsFile && isMultipart;
      lose(
        isUpload ? `with the type of its file's extension, which may not be ${wanted}` : `without the type ${wanted}`,
      );
    }
    if (entriesOf(headers).length > 0) lose("without its own headers");
  }
  return fields;
}

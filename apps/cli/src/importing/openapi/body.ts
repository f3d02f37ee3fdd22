import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { Document } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import { readFields } from "./form.ts";
import { chooseMedia, type Media } from "./media.ts";
import { freeName } from "./names.ts";
import type { Operation } from "./operations.ts";
import { isReadOnly } from "./read-only.ts";
import { describedAs, pathSchema, shapeOf } from "./shape.ts";

/** What a request's body adds to a tool. */
export interface Body {
  /** Top-level ones. */
  readonly properties: ReadonlyMap<string, JsonObject>;
  readonly required: readonly string[];
  readonly additionalProperties?: JsonValue;
  /** The one property that is the whole body. Without it, the properties are the body's own. */
  readonly property?: string;
  readonly encoding?: Media["encoding"] | "none";
  readonly contentType?: string;
  /** The properties that name files. */
  readonly files?: readonly string[];
  readonly deepObject?: readonly string[];
  readonly separators?: readonly (readonly [string, string])[];
  /** What the tool cannot send. Each completes a sentence that starts with the tool's name. */
  readonly losses: readonly string[];
}

/** An operation's body, before its properties are named. */
export interface DeclaredBody {
  readonly request: JsonObject;
  readonly media: Media | undefined;
  /** The names of multipart's parts, which only top-level properties of those names can fill. */
  readonly partNames: readonly string[];
}

const WITH_BODY = ["POST", "PUT", "PATCH"];

export function declaredBody(document: Document, { method, fields }: Operation): DeclaredBody {
  if (method === "GET" || method === "HEAD") return { request: {}, media: undefined, partNames: [] };
  const request = document.resolve(fields.requestBody);
  const media = chooseMedia(document, request.content);
  const partNames = media?.encoding === "multipart" ? [...shapeOf(document, media.schema).properties.keys()] : [];
  return { request, media, partNames };
}

/** `taken` holds the names of the tool's other properties. Throws `Inexpressible`. */
export function readBody(
  document: Document,
  { method, fields }: Operation,
  { request, media }: DeclaredBody,
  taken: ReadonlySet<string>,
): Body {
  if (!media) {
    const isLost = (method === "GET" || method === "HEAD") && fields.requestBody !== undefined;
    const losses = isLost ? [`lacks its body, which a ${method} is not sent with`] : [];
    return { properties: new Map(), required: [], encoding: WITH_BODY.includes(method) ? "none" : undefined, losses };
  }
  const { encoding, contentType } = media;
  const sendsTheRest = WITH_BODY.includes(method) || (method === "DELETE" && encoding !== "json");
  const spread = sendsTheRest ? spreadBody(document, request, media, taken) : undefined;
  const body = spread ?? wholeBody(document, request, media, freeName("body", taken));
  return { ...body, encoding, contentType, losses: [...media.losses, ...body.losses] };
}

/** The body's fields as top-level properties, if they can be. */
function spreadBody(
  document: Document,
  request: JsonObject,
  media: Media,
  taken: ReadonlySet<string>,
): Body | undefined {
  if (media.encoding === "file" || media.encoding === "text") return undefined;
  const shape = shapeOf(document, media.schema);
  const writable = new Map([...shape.properties].filter(([, schema]) => !isReadOnly(document, schema)));
  const clashes = [...writable.keys()].filter((name) => taken.has(name));
  // A file must be a top-level property, where the path fence sees it.
  const spreads = media.encoding === "multipart" ? writable.size > 0 : shape.isFlat && clashes.length === 0;
  if (!spreads) return undefined;

  const isKept = (name: string): boolean => writable.has(name) || !shape.properties.has(name);
  const required = request.required === true ? shape.required.filter(isKept) : [];
  const needed = clashes.find((name) => required.includes(name));
  if (needed !== undefined) throw new Inexpressible(`its part "${needed}" has the name of a query parameter`);
  const properties = new Map([...writable].filter(([name]) => !taken.has(name)));
  const fields = media.encoding === "json" ? { properties, losses: [] } : readFields(document, media, properties);
  const losses = [
    ...fields.losses,
    ...clashes.map((name) => `lacks the part "${name}", which has the name of a query parameter`),
    ...(shape.isFlat ? [] : ["lacks the parts that only some forms of its body have"]),
  ];
  return { ...fields, required, additionalProperties: shape.additionalProperties, losses };
}

/** The body as the one `property`. */
function wholeBody(document: Document, request: JsonObject, media: Media, property: string): Body {
  const body = (schema: JsonObject, losses: readonly string[] = []): Body => {
    const required = request.required === true ? [property] : [];
    return { properties: new Map([[property, schema]]), required, property, losses };
  };
  const schema = describedAs(media.schema, request.description);
  const text = describedAs({ type: "string" }, document.resolve(schema).description);
  const { type, properties } = shapeOf(document, schema);
  switch (media.encoding) {
    case "json":
      return body(schema);
    case "file":
      return { ...body(pathSchema(document, text)), files: [property] };
    case "text":
      if (type !== "object" && type !== "array") return body(type ? schema : text);
      return body(text, [`takes its body as one text, without the schema of its ${media.contentType ?? "text"}`]);
    case "multipart":
      return body(schema, ["can send no file, since its multipart body has no fixed parts"]);
    case "form": {
      const { separators, deepObject, losses } = readFields(document, media, properties);
      const isPlain = separators.length === 0 && deepObject.length === 0;
      return body(schema, isPlain ? losses : [...losses, "sends the arrays of its form by repeating their keys"]);
    }
  }
}

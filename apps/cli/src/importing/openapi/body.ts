import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, entriesOf } from "@crystal-tools/schema";
import type { Document } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import { freeName } from "./names.ts";
import type { Operation } from "./operations.ts";
import { describedAs, shapeOf } from "./shape.ts";

const JSON_TYPE = "application/json";
/** It goes into a header, so it holds no brace. */
const OTHER_JSON_TYPE = /^[\w.-]+\/(?:[\w.+-]+\+)?json(?:\s*;[\w .;=/"-]*)?$/i;

/** The top-level properties that a request's body adds to a tool. */
export interface Body {
  readonly properties: ReadonlyMap<string, JsonObject>;
  readonly required: readonly string[];
  readonly additionalProperties?: JsonValue;
  /** The one property that is the whole body. Without it, the properties are the body's own. */
  readonly property?: string;
  /** Where it is not plain JSON. */
  readonly contentType?: string;
}

/** `taken` holds the names of the tool's other properties. Throws `Inexpressible`. */
export function readBody(document: Document, { method, fields }: Operation, taken: ReadonlySet<string>): Body {
  const request = method === "GET" || method === "HEAD" ? {} : document.resolve(fields.requestBody);
  const content = new Map(entriesOf(request.content));
  if (content.size === 0) return { properties: new Map(), required: [] };
  const types = [...content.keys()];
  const type = content.has(JSON_TYPE)
    ? JSON_TYPE
    : (types.find((it) => OTHER_JSON_TYPE.test(it)) ?? types.find(takesJson));
  const schema = asObject(asObject(content.get(type ?? "")).schema);
  if (type === undefined) throw new Inexpressible(`its body is ${types.join(" or ")}, and an HTTP set sends only JSON`);
  if (isFile(document.resolve(schema))) throw new Inexpressible("its body is a file");

  const contentType = type === JSON_TYPE || takesJson(type) ? undefined : type;
  const isRequired = request.required === true;
  const { isFlat, properties, required, additionalProperties } = shapeOf(document, schema);
  const clashes = [...properties].some(([name, it]) => taken.has(name) && document.resolve(it).readOnly !== true);
  if (isFlat && !clashes && ["POST", "PUT", "PATCH"].includes(method)) {
    const own = new Map([...properties].filter(([name]) => !taken.has(name)));
    return { properties: own, required: isRequired ? required : [], additionalProperties, contentType };
  }
  const property = freeName("body", (name) => taken.has(name));
  const whole = new Map([[property, describedAs(schema, request.description)]]);
  return { properties: whole, required: isRequired ? [property] : [], property, contentType };
}

/** Such as `application/*`. */
function takesJson(range: string): boolean {
  return /^(?:\*|application)\/\*(?:\+json)?$/.test(range);
}

function isFile({ format, contentMediaType, type }: JsonObject): boolean {
  return format === "binary" || (contentMediaType !== undefined && type === undefined);
}

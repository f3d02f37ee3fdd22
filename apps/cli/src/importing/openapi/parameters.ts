import type { JsonObject } from "@crystal-tools/contract/runner";
import { isHeaderName } from "@crystal-tools/manifest/toml";
import { asObject, describeValue, entriesOf, listOf } from "@crystal-tools/schema";
import { type Document, textOf } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import type { Operation } from "./operations.ts";
import { describedAs, shapeOf } from "./shape.ts";

/** One value in the path, the query or a header. */
export interface Parameter {
  readonly in: "path" | "query" | "header";
  readonly name: string;
  readonly required: boolean;
  /** Its references still lead into the document. */
  readonly schema: JsonObject;
  /** Joins the items of an array. */
  readonly separator?: string;
  readonly isDeep?: boolean;
}

export const PATH_TAG = /\{([^{}]+)\}/g;

/** OpenAPI says to ignore the first three, and the others are the runner's to write. */
const IGNORED_HEADER =
  /^(?:accept|content-type|authorization|host|cookie|content-length|transfer-encoding|connection)$/i;
export const SEPARATORS: ReadonlyMap<string, string> = new Map([
  ["simple", ","],
  ["form", ","],
  ["spaceDelimited", " "],
  ["pipeDelimited", "|"],
]);

/** An operation's own parameter replaces its path's. Each tag in the path has one, whether it is declared or not. */
export function declaredParameters(document: Document, { path, fields }: Operation): JsonObject[] {
  const tags = Array.from(path.matchAll(PATH_TAG), ([, name = ""]) => name.trim());
  const all: JsonObject[] = [
    ...tags.map((name) => ({ in: "path", name, schema: { type: "string" } })),
    ...listOf(fields.parameters).map((parameter) => document.resolve(parameter)),
  ];
  const used = all.filter((parameter) => parameter.in !== "path" || tags.includes(textOf(parameter.name)));
  return [
    ...new Map(used.map((parameter) => [placeOf(textOf(parameter.in), textOf(parameter.name)), parameter])).values(),
  ];
}

/** The same for two parameters that are one and the same. */
export function placeOf(location: string, name: string): string {
  return `${location} ${location === "header" ? name.toLowerCase() : name}`;
}

/** Gives what a model fills in for a declared parameter. Throws `Inexpressible`. */
export function readParameter(document: Document, declared: JsonObject): Parameter[] {
  const [place, name] = [declared.in, textOf(declared.name)];
  const refuse = (fault: string): never => {
    throw new Inexpressible(`the ${textOf(place)} parameter ${describeValue(name)} ${fault}`);
  };
  if (place === "header" && IGNORED_HEADER.test(name)) return [];
  if (place !== "path" && place !== "query" && place !== "header") return refuse("has no place in an HTTP set");
  if (name === "" || (place === "header" && !isHeaderName(name))) return refuse("has no legal name");

  const [content] = entriesOf(declared.content);
  const schema = describedAs(asObject(content ? asObject(content[1]).schema : declared.schema), declared.description);
  const parameter = { in: place, name, required: isRequired(declared), schema } as const;
  const shape = shapeOf(document, schema);
  const style = textOf(declared.style) || (place === "query" ? "form" : "simple");
  if (style === "matrix" || style === "label") return refuse(`has the style ${style}`);
  if (style === "deepObject" && place === "query" && !content) return [{ ...parameter, isDeep: true }];
  const explodes = place === "query" && (declared.explode ?? style === "form") === true;

  if (shape.type === "array") {
    if (content && place === "query") return refuse("is an array written as JSON");
    if (content || explodes) return [parameter];
    return [{ ...parameter, separator: SEPARATORS.get(style) ?? refuse(`has the style ${style}`) }];
  }
  if (shape.type !== "object" || content) return [parameter];
  if (style !== "form" || !explodes || !shape.isFlat) return refuse(`is an object in the style ${style}`);
  return [...shape.properties].map(([key, property]) => ({
    in: place,
    name: key,
    required: parameter.required && shape.required.includes(key),
    schema: property,
  }));
}

/** Whether it is a header that is left out though nothing else sends it. */
export function isWithheld(declared: JsonObject): boolean {
  return declared.in === "header" && /^(?:authorization|cookie|host)$/i.test(textOf(declared.name));
}

export function isRequired(declared: JsonObject): boolean {
  return declared.in === "path" || declared.required === true;
}

import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { asObject, entriesOf, listOf } from "@crystal-tools/schema";
import { type Document, textOf } from "./document.ts";

/** What a schema says of a value as a whole, through `$ref` and `allOf`. */
export interface Shape {
  readonly type: string | undefined;
  readonly properties: ReadonlyMap<string, JsonObject>;
  readonly required: readonly string[];
  readonly additionalProperties: JsonValue | undefined;
  /** It is an object, and `properties` has all that it names. */
  readonly isFlat: boolean;
}

export function shapeOf(document: Document, schema: JsonObject): Shape {
  const parts = partsOf(document, schema);
  const declared = Map.groupBy(
    parts.flatMap((part) => entriesOf(part.properties)),
    ([name]) => name,
  );
  const properties = new Map([...declared].map(([name, entries]) => [name, allOf(entries.map(([, it]) => it))]));
  const branches = parts
    .flatMap(({ oneOf, anyOf }) => [...listOf(oneOf), ...listOf(anyOf)])
    .map((branch) => partsOf(document, branch))
    .filter((branch) => !branch.some(({ type }) => type === "null"));

  // A value that may be an array or one of its items is still sent as an array is.
  const branchTypes = branches.map(typeIn);
  const implied = branchTypes.includes("array") ? "array" : branchTypes.length === 1 ? branchTypes[0] : undefined;
  const type = typeIn(parts) ?? (properties.size > 0 ? "object" : implied);
  const addsMore = branches.flat().some((part) => entriesOf(part.properties).some(([name]) => !properties.has(name)));
  return {
    type,
    properties,
    required: [...new Set(parts.flatMap(({ required }) => listOf(required).map(textOf)))].filter(Boolean),
    additionalProperties: parts[0]?.additionalProperties,
    isFlat: type === "object" && properties.size > 0 && !addsMore,
  };
}

export function describedAs(schema: JsonObject, description: JsonValue | undefined): JsonObject {
  return textOf(description) === "" ? schema : { ...schema, description: textOf(description) };
}

/** Whether a value is a file's bytes, or may be, or is an array of such. */
export function isFile(document: Document, schema: JsonValue): boolean {
  const within = (parts: JsonObject[], keywords: string[]): JsonObject[] => [
    ...parts,
    ...parts.flatMap((part) => keywords.flatMap((key) => listOf(part[key]))).flatMap((it) => partsOf(document, it)),
  ];
  return within(within(partsOf(document, schema), ["anyOf", "oneOf"]), ["items"]).some(
    ({ format, type, contentMediaType, contentEncoding }) => {
      if (format === "binary" || type === "file") return true;
      if (contentMediaType === undefined || contentEncoding !== undefined) return false;
      return type === undefined || !/^text\/|json/.test(textOf(contentMediaType));
    },
  );
}

/** What a model gives in place of a file, or of an array of them. */
export function pathSchema(document: Document, schema: JsonObject): JsonObject {
  const isList = shapeOf(document, schema).type === "array";
  const own = textOf(document.resolve(schema).description);
  const description = `${own}\n\n${isList ? "The paths of the files" : "The path of the file"} to send.`.trim();
  return isList ? { type: "array", items: { type: "string" }, description } : { type: "string", description };
}

/** The schema, and each that its value must also fit. */
export function partsOf(document: Document, schema: JsonValue, followed: Set<string> = new Set()): JsonObject[] {
  const own = asObject(schema);
  const others = [...listOf(own.allOf)];
  if (typeof own.$ref === "string" && !followed.has(own.$ref)) {
    followed.add(own.$ref);
    others.unshift(document.target(own.$ref));
  }
  const parts = others.flatMap((other) => partsOf(document, other, followed));
  return typeof own.$ref === "string" && Object.keys(own).length === 1 ? parts : [own, ...parts];
}

function typeIn(parts: readonly JsonObject[]): string | undefined {
  return parts.flatMap(({ type }) => listOf(type).map(textOf)).find((type) => type !== "null");
}

function allOf(schemas: readonly JsonValue[]): JsonObject {
  return schemas.length === 1 ? asObject(schemas[0]) : { allOf: schemas };
}

import { checkPropertyName, checkSchema, checkValueSchema } from "@crystal-tools/schema";
import { expect, test } from "vitest";

const withProperty = (a: unknown, more = {}) => ({ type: "object", properties: { a }, ...more });
const DRAFT_07 = { $schema: "http://json-schema.org/draft-07/schema#" };

test.each([
  {},
  withProperty(true),
  withProperty({ type: ["string", "null"], format: "made-up", "x-widget": { type: 5 }, default: { $ref: "nowhere" } }),
  withProperty({ pattern: "^[\\w\\-\\_]+$" }),
  withProperty({ $ref: "#" }),
  withProperty({ $ref: "#/$defs/a~1b%20c" }, { $defs: { "a/b c": {} } }),
  withProperty({ $ref: "#here" }, { $defs: { b: { $anchor: "here" } } }),
  withProperty({ $ref: "part.json" }, { $id: "https://example.com/root.json", $defs: { b: { $id: "part.json" } } }),
  withProperty({ items: [{ type: "string" }] }, { ...DRAFT_07, dependencies: { a: ["b"] } }),
])("%j is a schema", (schema) => expect(checkSchema(schema)).toEqual([]));

test.each([
  [[], ""],
  [{ type: "string" }, "type"],
  [{ $schema: "http://json-schema.org/draft-03/schema#" }, "$schema"],
  [{ required: "a" }, "required"],
  [{ anyOf: [] }, "anyOf"],
  [{ patternProperties: { "(": {} } }, "patternProperties.("],
  [withProperty("string"), "properties.a"],
  [withProperty({ type: "strnig" }), "properties.a.type"],
  [withProperty({ required: true }), "properties.a.required"],
  [withProperty({ minLength: -1 }), "properties.a.minLength"],
  [withProperty({ pattern: "(" }), "properties.a.pattern"],
  [withProperty({ $anchor: "1 bad" }), "properties.a.$anchor"],
  [withProperty({ $anchor: "twice" }, { $defs: { b: { $anchor: "twice" } } }), "$defs.b.$anchor"],
  [withProperty({ $ref: "#/properties/a" }), "properties.a.$ref"],
  [withProperty({ items: [{}] }), "properties.a.items"],
  [withProperty({ $ref: "#/$defs/missing" }), "properties.a.$ref"],
  [withProperty({ $ref: "#/constructor" }), "properties.a.$ref"],
  [withProperty({ $ref: "https://example.com/remote.json" }), "properties.a.$ref"],
  [withProperty({ $ref: "#/shared/b" }, { shared: { b: { type: 1 } } }), "shared.b.type"],
])("%j is at fault in %j", (schema, place) => {
  expect(checkSchema(schema).map(({ at }) => at.join("."))).toEqual([place]);
});

test("a schema that contains itself is refused for its depth", () => {
  const schema: any = {};
  schema.not = schema;
  expect(checkSchema(schema)[0]?.message).toContain("64");
});

test("a name must be an own property, and a near one is suggested", () => {
  const schema = { properties: { file: {} } };
  expect(checkPropertyName(schema, "file")).toBeUndefined();
  expect(checkPropertyName(schema, "flie")).toBe('"flie" is not in schema.properties. Did you mean "file"?');
  expect(checkPropertyName(schema, "toString")).toBeDefined();
});

test("a $dynamicRef must lead somewhere too", () => {
  const properties = { next: { $dynamicRef: "#node" } };
  expect(checkSchema({ $dynamicAnchor: "node", properties })).toEqual([]);
  expect(checkSchema({ properties })).toMatchObject([{ at: ["properties", "next", "$dynamicRef"] }]);
});

test("a condition may be of any type, but has no unknown keyword", () => {
  expect(checkValueSchema({ type: "number", not: { const: 1 } })).toEqual([]);
  expect(checkValueSchema({ not: { maximun: 10 } })).toEqual([
    { at: ["not", "maximun"], message: expect.stringContaining('Did you mean "maximum"?') },
  ]);
});

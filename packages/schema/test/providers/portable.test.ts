import { portableSchema } from "@crystal-tools/schema/providers";
import { expect, test } from "vitest";

const STRING = { type: "string" };

test("a plain schema is unchanged", () => {
  const schema = {
    type: "object",
    properties: { city: { type: "string", description: "Where." }, days: { type: ["integer", "null"] } },
    required: ["city"],
    additionalProperties: false,
  };
  expect(portableSchema(schema)).toEqual(schema);
});

test("the root always has a type and properties", () => {
  expect(portableSchema({})).toEqual({ type: "object", properties: {} });
  expect(portableSchema({ type: ["object", "null"], not: { required: ["a"] } })).toEqual(portableSchema({}));
});

test.each(["oneOf", "anyOf", "allOf"])("the branches of a root %s merge as optional properties", (keyword) => {
  const schema = {
    properties: { id: STRING },
    required: ["id"],
    [keyword]: [
      { properties: { kind: { const: "file" }, path: STRING, url: false }, required: ["path"] },
      { anyOf: [{ properties: { kind: { const: "link" }, url: STRING }, required: ["url"] }] },
    ],
  };
  expect(portableSchema(schema)).toEqual({
    type: "object",
    properties: { id: STRING, kind: { anyOf: [{ const: "file" }, { const: "link" }] }, path: STRING, url: STRING },
    required: ["id"],
  });
});

test("a reference that describes the root is inlined, and others to definitions stay", () => {
  const $defs = { node: { properties: { next: { $ref: "#/$defs/node" } }, required: ["next"] } };
  expect(portableSchema({ $ref: "#/$defs/node", $defs })).toEqual({ type: "object", ...$defs.node, $defs });
  expect(portableSchema({ oneOf: [{ $ref: "#/$defs/node" }], $defs }).properties).toEqual($defs.node.properties);
});

test("a reference to a place that moves is inlined", () => {
  const { properties } = portableSchema({
    $id: "https://example.com/tool",
    properties: {
      pointer: { $ref: "#/oneOf/0/properties/a~1b%20c", description: "Mine." },
      anchor: { $ref: "#count" },
      nested: { $id: "inner", $ref: "#/$defs/count", $defs: { count: { type: "boolean" } } },
      address: { $ref: "inner" },
    },
    oneOf: [{ properties: { "a/b c": STRING } }],
    $defs: { count: { $anchor: "count", type: "integer" } },
  });
  expect(properties).toEqual({
    pointer: { type: "string", description: "Mine." },
    anchor: { type: "integer" },
    nested: { type: "boolean" },
    address: { type: "boolean" },
    "a/b c": STRING,
  });
});

test("every array gets items, at any depth, and an old tuple takes today's form", () => {
  const { properties, $defs } = portableSchema({
    $schema: "http://json-schema.org/draft-07/schema#",
    properties: {
      grid: { type: ["array", "null"], items: { type: "array" } },
      pair: { type: "array", items: [STRING, STRING], additionalItems: false },
    },
    $defs: { list: { anyOf: [{ type: "array" }] } },
  });
  expect(properties.grid).toEqual({ type: ["array", "null"], items: { type: "array", items: {} } });
  expect(properties.pair).toEqual({ type: "array", prefixItems: [STRING, STRING], items: false });
  expect($defs).toEqual({ list: { anyOf: [{ type: "array", items: {} }] } });
});

test("names and data that look like keywords are left alone", () => {
  const text = `{"type":"object","properties":{"__proto__":{},"$ref":{},"oneOf":{"default":{"type":"array","$ref":"#"}}}}`;
  expect(JSON.stringify(portableSchema(JSON.parse(text)))).toBe(text);
});

test("boolean property schemas become objects", () => {
  expect(portableSchema({ properties: { any: true, none: false } }).properties).toEqual({ any: {}, none: { not: {} } });
});

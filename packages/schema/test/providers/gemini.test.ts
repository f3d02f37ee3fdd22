import { toolsFor } from "@crystal-tools/schema/providers";
import { expect, test } from "vitest";

const STRING = { type: "string" };
const gemini = (schema: any): any => toolsFor("gemini", [{ name: "t", description: "", schema }])[0]?.parameters;
const object = (properties: object, more = {}) => ({ type: "object", properties, ...more });

test.each([
  ["a nullable type", { type: ["string", "null"] }, { type: "string", nullable: true }],
  [
    "a nullable branch",
    { description: "D", anyOf: [{ type: "null" }, { type: "integer", minimum: 1 }] },
    { type: "integer", description: "D", minimum: 1, nullable: true },
  ],
  ["a constant", { const: "a" }, { type: "string", enum: ["a"] }],
  ["a choice of constants", { oneOf: [{ const: "a" }, { const: "b" }] }, { type: "string", enum: ["a", "b"] }],
  ["an enum with null", { enum: ["a", null] }, { type: "string", enum: ["a"], nullable: true }],
  ["an enum of numbers", { enum: [1, 2.5] }, { type: "number", description: "(One of: 1, 2.5)" }],
  ["several types", { type: ["integer", "string"], maxLength: 3 }, { type: "integer" }],
  ["any value", true, STRING],
  ["a list of anything", { type: "array" }, { type: "array", items: STRING }],
  ["a tuple", { prefixItems: [{ type: "integer" }, { type: "number" }] }, { type: "array", items: { type: "number" } }],
  ["a known format", { ...STRING, format: "date-time" }, { ...STRING, format: "date-time" }],
  ["another format", { ...STRING, format: "uri", description: "D." }, { ...STRING, description: 'D. (Format: "uri")' }],
  ["an open bound", { type: "number", exclusiveMinimum: 0 }, { type: "number", description: "(Greater than: 0)" }],
  ["an undeclared required name", object({ a: STRING }, { required: ["constructor"] }), object({ a: STRING })],
  [
    "an intersection",
    { allOf: [object({ a: STRING }, { required: ["a"] }), object({ b: STRING })] },
    object({ a: STRING, b: STRING }, { required: ["a"] }),
  ],
  [
    "a choice within a choice",
    { anyOf: [object({ a: STRING }, { oneOf: [object({ b: STRING })] }), { type: "null" }] },
    object({ a: STRING, b: STRING }, { nullable: true }),
  ],
  [
    "a choice of objects",
    {
      properties: { id: STRING },
      oneOf: [
        object({ kind: { const: "x" }, a: STRING }, { required: ["kind", "a"] }),
        object({ kind: { const: "y" }, b: STRING }, { required: ["kind", "b"] }),
      ],
    },
    object({ id: STRING, kind: { type: "string", enum: ["x", "y"] }, a: STRING, b: STRING }, { required: ["kind"] }),
  ],
])("%s is written in Gemini's keywords", (_, given, expected) => {
  expect(gemini(object({ value: given })).properties.value).toEqual(expected);
});

test("references are inlined, and recursion is cut", () => {
  const node = object({ name: STRING, children: { type: "array", items: { $ref: "#/$defs/node" } } });
  expect(gemini(object({ tree: { $ref: "#/$defs/node" }, again: { $ref: "#" } }, { $defs: { node } }))).toEqual(
    object({
      tree: object({ name: STRING, children: { type: "array", items: { type: "object" } } }),
      again: { type: "object" },
    }),
  );
});

test.each([
  ["multiply", 12, 10],
  ["form a long chain", 20_000, 1],
])("references that %s give a small schema", (_, levels, uses) => {
  const level = (index: number) =>
    object(Object.fromEntries(Array.from({ length: uses }, (_, use) => [`p${use}`, { $ref: `#/$defs/${index + 1}` }])));
  const $defs = Object.fromEntries(
    Array.from({ length: levels + 1 }, (_, at) => [at, at < levels ? level(at) : STRING]),
  );
  const result = gemini({ ...level(-1), $defs });
  expect(Object.keys(result.properties)).toHaveLength(uses);
  expect(JSON.stringify(result).length).toBeLessThan(100_000);
});

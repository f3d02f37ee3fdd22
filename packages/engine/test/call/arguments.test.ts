import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { tool } from "test-kit/stage";
import { expect, test } from "vitest";

async function caller(schema: object, members = {}) {
  const host = await hostIn(world(), {
    approval: "full",
    tools: [{ ...tool("echo", { schema, ...members }), role: "plugin" }],
  });
  return (args: unknown) => host.call({ name: "echo", arguments: args });
}

const invalid = (text: string) => ({ status: "invalid", text: expect.stringContaining(text) });

test("each wrong property is named", async () => {
  const properties = { size: { enum: ["s", "m"] }, list: { items: { type: "integer" } }, colour: {} };
  const call = await caller({ properties, required: ["constructor"], additionalProperties: false });
  expect((await call({ size: "l", list: [1, "two"], color: 1 })).text.split("\n").slice(1)).toEqual([
    "- constructor: is required",
    '- color: is not a known property. Did you mean "colour"?',
    '- size: must be one of ["s","m"]',
    "- list.1: must be integer",
  ]);
});

test("null is absent only where it is optional and refused", async () => {
  const properties = { a: { $ref: "#/$defs/text" }, b: { type: ["string", "null"] }, c: { type: "string" }, pad: {} };
  const call = await caller({ properties, required: ["c"], $defs: { text: { type: "string" } } });
  expect((await call({ a: null, b: null, c: "" })).text).toBe('{"b":null,"c":""}');
  expect((await call({ a: null, c: "", pad: "x".repeat(200_000) })).text).toMatch(/^{"c":"","pad"/);
  expect(await call({ c: null })).toMatchObject(invalid("c: must be string"));
});

test("keywords that only ajv gives a meaning to are ignored", async () => {
  const call = await caller({
    $async: true,
    id: "old",
    properties: {
      a: { type: "string" },
      b: { nullable: true },
      c: { multipleOf: 0.1 },
      d: { type: ["string", "null"], nullable: false },
    },
  });
  expect(await call({ a: {} })).toMatchObject(invalid("a: must be string"));
  expect(await call({ b: 1, c: 0.3 })).toMatchObject({ status: "success" });
});

test("a property named __proto__ is checked like any other", async () => {
  const call = await caller(
    JSON.parse('{"properties": {"__proto__": {"type": "string"}}, "additionalProperties": false}'),
  );
  expect(await call('{"__proto__": {}}')).toMatchObject(invalid("__proto__: must be string"));
  expect((await call('{"__proto__": "a"}')).text).toBe('{"__proto__":"a"}');
});

test("large integers stay exact for a tool that asks", async () => {
  const schema = { properties: { id: { type: "integer" } } };
  const [exact, plain] = [await caller(schema, { exactIntegers: true }), await caller(schema)];
  expect((await exact('{"id": 12345678901234567891}')).text).toBe('{"id":12345678901234567891}');
  expect((await exact({ id: 12345678901234567891n })).text).toBe('{"id":12345678901234567891}');
  expect((await plain('{"id": 12345678901234567891}')).text).toBe('{"id":12345678901234567000}');
});

test("what is not an object, too large or too deep is invalid, and the limit is named", async () => {
  const call = await caller({});
  const nested = (depth: number) => `{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  const circular: any = {};
  circular.self = circular;

  expect(await call("[]")).toMatchObject(invalid("object"));
  for (const args of ["{oops", circular]) expect(await call(args)).toMatchObject(invalid("not valid JSON"));
  expect(await call({ a: "語".repeat(6 * 2 ** 20) })).toMatchObject(invalid("16 MiB"));
  for (const args of [nested(65), nested(100_000), JSON.parse(nested(100_000))]) {
    expect(await call(args)).toMatchObject(invalid("64"));
  }
  for (const args of [nested(64), "", undefined]) expect((await call(args)).status).toBe("success");
});

test("a path argument is a string or an array of strings", async () => {
  const call = await caller({ properties: { path: {} } }, { pathArguments: ["path"] });
  for (const path of [1, {}, ["a", null], "a\0"]) expect(await call({ path })).toMatchObject(invalid("path:"));
  expect(await call({ path: Array(100_001).fill("a") })).toMatchObject(invalid("100,000 paths"));
});

test("neither a long text nor a long array of wrong items hides another wrong property", async () => {
  const properties = { list: { items: { type: "string" } }, body: {}, size: { type: "integer" } };
  const call = await caller({ properties, required: ["name"] });
  const { text } = await call({ list: Array(500).fill({}), body: "x".repeat(200_000), size: "l" });
  expect(text).toMatch(/name: is required.*list\.0: must be string.*size: must be integer.*490 more/s);
});

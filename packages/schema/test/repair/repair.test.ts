import { expect, test } from "vitest";
import { array, BOOLEAN, INTEGER, NUMBER, object, STRING, validate } from "../validate.ts";

const NULL = { type: "null" };
const kind = (name: string, properties: object) =>
  object({ kind: { const: name }, ...properties }, { required: ["kind"] });

/** The JSON that the tool gets for one property's JSON, or nothing if the call is invalid. */
async function received(schema: unknown, json: string, options = {}) {
  const result = await validate(object({ a: schema }, { $defs: { count: INTEGER } }), `{"a":${json}}`, options);
  return result.arguments && (JSON.stringify(result.arguments.a) ?? "absent");
}

test.each([
  [INTEGER, '"50"', "50"],
  [INTEGER, '" 5.0 "', "5"],
  [INTEGER, '"-12345678901234567891"', "-12345678901234567891"],
  [NUMBER, '"1234567890.123456789012"', "1234567890.123456789012"],
  [BOOLEAN, '"False"', "false"],
  [array(INTEGER), '"[\\"1\\", 2]"', "[1,2]"],
  [object({ b: STRING }), '"{\\"b\\": 1.10}"', '{"b":"1.10"}'],
  [STRING, "3.10", '"3.10"'],
  [STRING, "12345678901234567891", '"12345678901234567891"'],
  [STRING, "true", '"true"'],
  [{ $ref: "#/$defs/count" }, '"7"', "7"],
  [{ allOf: [INTEGER, { minimum: 3 }] }, '"7"', "7"],
  [{ enum: [1, 2] }, '"2"', "2"],
  [{ enum: [1, "all"] }, '"1"', "1"],
  [{ const: "1" }, "1", '"1"'],
  [{ anyOf: [{ const: "auto" }, INTEGER] }, '"50"', "50"],
  [{ anyOf: [array(BOOLEAN), NULL] }, '["true"]', "[true]"],
  [{ prefixItems: [INTEGER], items: STRING }, '["1", 2]', '[1,"2"]'],
  [{ additionalProperties: INTEGER, patternProperties: { "^s": STRING } }, '{"n":"1","s":2}', '{"n":1,"s":"2"}'],
  [{ properties: JSON.parse('{"__proto__":{"type":"integer"}}') }, '{"__proto__":"1"}', '{"__proto__":1}'],
  [
    { oneOf: [kind("x", { v: STRING, n: INTEGER }), kind("y", { v: INTEGER })] },
    '{"kind":"x","v":"5","n":"3"}',
    '{"kind":"x","v":"5","n":3}',
  ],
  [
    // oxlint-disable-next-line no-thenable -- It is a keyword.
    object({ n: INTEGER }, { if: object({ n: { const: 5 } }), then: object({ m: BOOLEAN }) }),
    '{"n":"5","m":"true"}',
    '{"n":5,"m":true}',
  ],
  [INTEGER, '""', "absent"],
  [{ type: "string", minLength: 1 }, '""', "absent"],
  [array(object({ b: STRING, c: { enum: ["x"] } })), '[{"b":null,"c":""}]', "[{}]"],
])("for %j, %s becomes %s", async (schema, sent, expected) => expect(await received(schema, sent)).toBe(expected));

test.each([
  [INTEGER, '"007"'],
  [INTEGER, '"3.5"'],
  [INTEGER, '"3.0000000000000000001"'],
  [INTEGER, '"0x10"'],
  [INTEGER, '" "'],
  [INTEGER, '"\\"5\\""'],
  [INTEGER, "true"],
  [NUMBER, '"1e999"'],
  [BOOLEAN, '"yes"'],
  [BOOLEAN, "1"],
  [array(STRING), '"a,b"'],
  [array(STRING), "[null]"],
  [STRING, '["a"]'],
  [{ type: ["integer", "null"] }, '"null"'],
  [{ type: "integer", maximum: 9 }, '"10"'],
  [{ anyOf: [{ type: "integer", maximum: 9 }, STRING] }, "10"],
  [object({ b: STRING }, { required: ["b"] }), '{"b":null}'],
  [object({}, { additionalProperties: false }), '{"b":null}'],
  [{ anyOf: [object({ x: STRING, y: INTEGER }), object({ x: INTEGER, y: STRING })] }, '{"x":"1","y":"2"}'],
  [{ anyOf: [array(STRING), array(INTEGER)] }, '[1,"2"]'],
  [{ type: "array" }, JSON.stringify("[".repeat(64) + "]".repeat(64))],
])("for %j, %s stays invalid", async (schema, sent) => expect(await received(schema, sent)).toBeUndefined());

test("what fits is left alone, even beside what does not", async () => {
  const schema = object({
    n: INTEGER,
    either: { anyOf: [INTEGER, STRING] },
    note: STRING,
    since: { anyOf: [STRING, NULL] },
  });
  const fine = { either: "7", note: "", since: null, other: "[1]" };
  expect(await validate(schema, { ...fine, n: "1" })).toEqual({ arguments: { ...fine, n: 1 }, repaired: true });
  expect(await validate(schema, fine)).toEqual({ arguments: fine, repaired: false });
});

test("only what could not be repaired is named", async () => {
  const { invalid } = await validate(object({ n: INTEGER, dry: BOOLEAN }), { n: "1", dry: "yes" });
  expect(invalid).toBe("The arguments do not fit the tool's schema:\n- dry: must be boolean");
});

test("a tool that would get a long integer rounded gets it as text, or not at all", async () => {
  expect(await received(STRING, "12345678901234567891", { exact: false })).toBe('"12345678901234567891"');
  expect(await received(INTEGER, '"12345678901234567891"', { exact: false })).toBeUndefined();
});

test("without nullIsAbsent a refused null stays, and an empty string still goes", async () => {
  expect(await received(INTEGER, "null", { nullIsAbsent: false })).toBeUndefined();
  expect(await received(INTEGER, '""', { nullIsAbsent: false })).toBe("absent");
});

test("wait_for_previous is dropped unless the schema declares it somewhere", async () => {
  const sent = { wait_for_previous: true };
  expect(await validate(object({}), sent)).toEqual({ arguments: {}, repaired: true });
  const declared = { anyOf: [{ $ref: "#/$defs/a" }], $defs: { a: object({ wait_for_previous: BOOLEAN }) } };
  expect(await validate(declared, sent)).toEqual({ arguments: sent, repaired: false });
});

test("applyDefaults fills what is absent at any depth, after repair, with defaults that fit", async () => {
  const row = object({ done: { ...BOOLEAN, default: false } });
  const schema = object(
    {
      depth: { $ref: "#/$defs/depth" },
      zero: { ...INTEGER, default: 9 },
      label: { ...STRING, default: null },
      rows: array({ anyOf: [row, NULL] }),
      absent: row,
      tags: { default: ["a"] },
    },
    { required: ["tags"], $defs: { depth: { ...INTEGER, default: 3 } } },
  );
  const { arguments: args } = await validate(schema, { depth: null, zero: 0, rows: "[{}]" }, { applyDefaults: true });
  expect(args).toEqual({ depth: 3, zero: 0, rows: [{ done: false }], tags: ["a"] });
  expect(args.tags).not.toBe(schema.properties.tags.default);
  expect(await validate(schema, { tags: [] })).toEqual({ arguments: { tags: [] }, repaired: false });
});

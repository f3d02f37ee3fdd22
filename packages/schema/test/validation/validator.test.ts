import { checkSchema, References } from "@crystal-tools/schema";
import { portableSchema } from "@crystal-tools/schema/providers";
import { Validator } from "@crystal-tools/schema/validation";
import { expect, test, vi } from "vitest";
import { Budget } from "../../src/validation/budget.ts";
import { Compiler } from "../../src/validation/compiler.ts";
import { checkOnThread } from "../../src/validation/thread.ts";
import { array, INTEGER, object, STRING, validate } from "../validate.ts";

const SENTENCE = "one two three four five six seven eight nine ten eleven twelve thirteen and a full stop.";
const WORDS = "^(\\w+\\s?)*$";
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);

/** Gives what `work` gives, once it has shown that timers kept firing meanwhile. Its budget runs out five times as fast. */
async function whileTicking<T>(work: () => Promise<T>): Promise<T> {
  const real = setTimeout;
  vi.stubGlobal("setTimeout", (callback, ms, ...rest) => real(callback, ms / 5, ...rest));
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const result = await work().finally(() => clearInterval(timer));
  expect(ticks).toBeGreaterThan(10);
  return result;
}

test.each([
  ["a repeated group", { pattern: WORDS }, SENTENCE],
  ["many repetitions", { pattern: "^a*a*a*a*a*a*a*a*b" }, "a".repeat(300)],
  ["a pattern for names", { patternProperties: { [WORDS]: STRING } }, { [SENTENCE]: 1 }],
  ["unique objects", { uniqueItems: true }, Array.from({ length: 20_000 }, (_, n) => ({ n }))],
  ["references that fork", { $ref: "#/$defs/fork" }, nested(60)],
])("%s is stopped, and others run meanwhile", async (_, a, value) => {
  const branch = { type: "array", allOf: [{ items: { $ref: "#/$defs/fork" } }] };
  const schema = object(
    { a },
    { $defs: { fork: { oneOf: [{ type: "integer" }, branch, { not: branch }], not: false } } },
  );
  const { invalid } = await whileTicking(() => validate(schema, { a: value }));
  expect(invalid).toContain("one second");
});

test("a rule's schema and an outputSchema are stopped in the same way", async () => {
  const validator = new Validator(object({ a: { pattern: WORDS } }));
  const slow = { a: SENTENCE };
  const answers = await whileTicking(() => Promise.all([validator.fits(slow), validator.checkData(slow)]));
  expect(answers).toEqual([undefined, expect.stringContaining("one second")]);
  expect([await validator.fits({ a: "a few" }), await validator.fits({ a: "no!" })]).toEqual([true, false]);
});

test("a check on a thread gives the answer that it gives here", async () => {
  const schema = object(
    { face: { maxLength: 1, pattern: "^[\\_😀]+$" }, pair: { enum: [[1]] }, n: { $ref: "#/$defs/n" } },
    { $defs: { n: { anyOf: [INTEGER, array({ $ref: "#/$defs/n" })] } } },
  );
  const compiler = new Compiler(schema, new References(schema), true);
  const check = compiler.compile(schema);
  const onThread = (value: unknown) => checkOnThread(compiler.ajv, check, JSON.stringify(value), new Budget());

  expect(await onThread({ face: "😀", pair: [1], n: [[1]] })).toEqual([]);
  const wrong = { face: "ab", pair: [2], n: [["1"]] };
  expect(check(wrong)).toBe(false);
  expect(await onThread(wrong)).toEqual(check.errors);
});

test("a harmless pattern on a short value is answered at once", () => {
  expect(new Validator({ pattern: "^DROP\\s+\\w+" }).fits("DROP table")).toBe(true);
  expect(new Validator({ $ref: "#/$defs/id", $defs: { id: { pattern: "^[a-z]+$" } } }).fits("a1")).toBe(false);
});

test("data that does not fit is described", async () => {
  const validator = new Validator(object({ degrees: INTEGER }, { required: ["degrees"] }));
  expect(await validator.checkData({ degrees: 1 })).toBeUndefined();
  expect(await validator.checkData({ degrees: "1" })).toContain("- degrees: must be integer");
  expect(await validator.checkData([])).toContain("- the data: must be object");
});

test("draft-04's id and exclusive bounds are read, by the check, the validator and the providers' forms", async () => {
  const schema = object(
    { id: { $ref: "#positive" } },
    {
      $schema: "http://json-schema.org/draft-04/schema#",
      definitions: { n: { id: "#positive", minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false } },
    },
  );
  expect(checkSchema(schema)).toEqual([]);
  expect(await Promise.all([0, 1, 9, 10].map(async (id) => new Validator(schema).fits({ id })))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(portableSchema(schema).properties.id).toEqual({ exclusiveMinimum: 0, maximum: 9 });
});

test("a dynamic reference leads to the root's anchor of its name", async () => {
  const tree = { $id: "tree", $dynamicAnchor: "node", properties: { child: { $dynamicRef: "#node" } } };
  const strict = new Validator({ $dynamicAnchor: "node", $ref: "tree", required: ["name"], $defs: { tree } });
  expect([await strict.fits({ name: 1, child: { name: 2 } }), await strict.fits({ name: 1, child: {} })]).toEqual([
    true,
    false,
  ]);
});

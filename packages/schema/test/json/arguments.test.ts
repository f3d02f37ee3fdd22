import { parseExact, readArguments } from "@crystal-tools/schema";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { measure } from "../../src/json/measure.ts";

const count = (value: any): number =>
  1 + (typeof value === "object" && value ? Object.values(value).reduce<number>((sum, one) => sum + count(one), 0) : 0);
const depth = (value: any): number =>
  typeof value === "object" && value ? 1 + Math.max(0, ...Object.values(value).map(depth)) : 0;

test("a text's values and depth are those that parsing gives", async () => {
  const tricky = fc.string({ unit: fc.constantFrom('"', "\\", ",", "[", "]", "{", "}", " ", "a") });
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(tricky, fc.array(tricky)));
  await fc.assert(
    fc.property(value, fc.constantFrom(0, 2), (given, indent) => {
      const text = JSON.stringify(given, null, indent);
      expect(measure(text, Infinity)).toEqual({ values: count(given), depth: depth(given) });
    }),
    { numRuns: 500 },
  );
});

test("a million values are read, and more, or too many bytes, are refused unparsed", () => {
  const zeros = (values: number) => `{"a":[${"0,".repeat(values - 3)}0]}`;
  expect(readArguments(zeros(1_000_000), false)).toHaveProperty("values");

  const parse = vi.spyOn(JSON, "parse");
  const refusals = [zeros(1_000_001), `{"a":[${"{},".repeat(6_000_000)}{}]}`].map((text) => readArguments(text, false));
  const parses = parse.mock.calls.length;
  parse.mockRestore();
  expect(refusals).toEqual([
    { invalid: expect.stringContaining("1,000,000 values") },
    { invalid: expect.stringContaining("16 MiB") },
  ]);
  expect(parses).toBe(0);
});

test.each([
  '{"a":[12345678901234567891,-9007199254740993,1,0.5],"b":"12345678901234567891"}',
  '{"say \\"12345678901234567891\\\\":12345678901234567891,"__proto__":{"n":99999999999999999999}}',
  "12345678901234567891",
])("long integers keep their digits in %s", (text) => expect(JSON.stringify(parseExact(text))).toBe(text));

test("a long number in the place of a key is still not JSON", () => {
  expect(() => parseExact("{12345678901234567891:1}")).toThrow(SyntaxError);
});

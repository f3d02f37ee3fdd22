import * as fc from "fast-check";
import { expect, test } from "vitest";
import { keysAsWritten } from "../../src/json/key-order.ts";
import { parseJsonc } from "../../src/json/parse.ts";

const key = fc.constantFrom("a", "\\u0062", "2", "\\u0031", "__proto__", 'c\\":', "d\\\\");
const colon = fc.constantFrom(":", " : ", "\r\n\t:");
const { object } = fc.letrec<{ object: string; value: string }>((tie) => ({
  object: fc
    .uniqueArray(fc.tuple(key, colon, tie("value")), { maxLength: 3, selector: ([name]) => name })
    .map((members) => `{${members.map(([name, between, value]) => `"${name}"${between}${value}`).join()}}`),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("null", "-0", "1e999", '":"', '"\\":"', '"\u2028"', '"\\ud800"'),
    tie("object"),
    tie("value").map((item) => `[${item}]`),
  ),
}));

test("plain JSON reads as JSON.parse reads it", async () => {
  await fc.assert(
    fc.property(object, (text) => {
      expect(parseJsonc(text)).toEqual({ value: JSON.parse(text) });
    }),
    { numRuns: 500 },
  );
});

test("keys that are numbers keep their written order", () => {
  const { value } = parseJsonc('{ "b": 0, "2": 0, "a": 0, "1": 0 }') as any;
  expect(keysAsWritten(value)).toEqual(["b", "2", "a", "1"]);
});

test("values nest 64 deep and no deeper", () => {
  const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;
  expect(parseJsonc(nested(64))).toHaveProperty("value");
  expect(parseJsonc(nested(65))).toMatchObject({ fault: { code: "too-deep" } });
});

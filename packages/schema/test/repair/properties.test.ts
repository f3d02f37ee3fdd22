import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { validate } from "../validate.ts";

const name = fc.constantFrom("a", "b");
const type = fc.constantFrom("string", "integer", "number", "boolean", "null");
const scalar = fc.constantFrom<unknown>("", "x", "1", "2.5", "TRUE", "007", '["1"]', '{"a":"1"}', 1, 2.5, true, null);

const { node } = fc.letrec<{ node: any }>((tie) => {
  const branches = fc.array(tie("node"), { minLength: 1, maxLength: 3 });
  return {
    node: fc.oneof(
      { maxDepth: 3 },
      fc.record({ type, minimum: fc.constant(2), minLength: fc.constant(1) }, { requiredKeys: ["type"] }),
      fc.record({ type: fc.uniqueArray(type, { minLength: 2, maxLength: 3 }) }),
      fc.record({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }) }),
      fc.constant({ $ref: "#/$defs/row" }),
      fc.record({ type: fc.constant("array"), items: tie("node") }),
      fc.record({
        type: fc.constant("object"),
        properties: fc.dictionary(name, tie("node")),
        required: fc.uniqueArray(name, { maxLength: 1 }),
      }),
      fc.constantFrom("anyOf", "oneOf", "allOf").chain((keyword) => fc.record({ [keyword]: branches })),
    ),
  };
});
const schema = fc.tuple(fc.dictionary(name, node, { minKeys: 1 }), node).map(([properties, member]) => ({
  properties,
  $defs: { row: { type: "object", properties: { a: member } } },
}));
const { value } = fc.letrec<{ value: unknown }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: scalar, weight: 4 },
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(name, tie("value")),
  ),
}));
const calls = fc.array(fc.dictionary(name, value, { minKeys: 1 }), { minLength: 12, maxLength: 12 });

test("repair never changes a valid call, and only ever gives a valid one", async () => {
  // The judge is ajv alone, on the schema as it was written.
  const judge = new Ajv2020({ strict: false, meta: false, validateSchema: false, code: { optimize: false } });
  const seen = { valid: 0, repaired: 0, invalid: 0 };
  await fc.assert(
    fc.asyncProperty(schema, calls, async (given, sent) => {
      const isValid = judge.compile(given);
      for (const args of sent) {
        const text = JSON.stringify(args);
        const result = await validate(given, text);
        if (isValid(args)) {
          seen.valid++;
          expect([JSON.stringify(result.arguments), result.repaired]).toEqual([text, false]);
        } else if (result.arguments) {
          seen.repaired++;
          expect([isValid(result.arguments), result.repaired]).toEqual([true, true]);
          // A property that fitted by itself comes through untouched.
          const fitting = Object.entries(args).filter(([key, member]) => isValid({ [key]: member }));
          for (const [key, member] of fitting) {
            expect(JSON.stringify(result.arguments[key])).toBe(JSON.stringify(member));
          }
        } else {
          seen.invalid++;
          expect(result.invalid).toMatch(/^The arguments do not fit/);
        }
      }
    }),
    { numRuns: 75 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(25);
});

import { checkSchema } from "@crystal-tools/schema";
import { Validator } from "@crystal-tools/schema/validation";
import { Ajv } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const DRAFTS = new Map<string, typeof Ajv>([
  ["http://json-schema.org/draft-07/schema#", Ajv],
  ["https://json-schema.org/draft/2019-09/schema", Ajv2019],
  ["https://json-schema.org/draft/2020-12/schema", Ajv2020],
]);

const junk = fc.constantFrom<unknown>(-1, 1.5, "x", "(", true, null, [], {}, ["a", "a"]);
/** Mostly a value that suits its keyword. */
const usually = (...values: unknown[]) => fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 12 }, junk);

const { node } = fc.letrec<{ node: any; child: any }>((tie) => {
  const child = tie("child");
  const list = fc.array(child, { minLength: 1, maxLength: 2 });
  const map = fc.dictionary(fc.constantFrom("a", "b"), child, { noNullPrototype: true });
  const keywords = {
    type: usually("string", "object", "array", ["integer", "null"]),
    enum: usually(["a", 1]),
    required: usually(["a"]),
    dependentRequired: usually({ a: ["b"] }),
    pattern: usually("^a"),
    minimum: usually(1),
    exclusiveMaximum: usually(2),
    multipleOf: usually(2),
    minLength: usually(1),
    maxItems: usually(1),
    uniqueItems: usually(true),
    format: usually("uri"),
    $anchor: usually("one", "two", "1 bad"),
    $dynamicAnchor: usually("three", "#bad"),
    $id: usually("#one", "https://example.com/part"),
    $ref: usually(
      "#/$defs/a",
      "#/$defs/b",
      "#/$defs/a/not",
      "#one",
      "#two",
      "https://example.com/part",
      "#/none",
      "#/%",
    ),
    $dynamicRef: usually("other#three"),
    $recursiveAnchor: usually(false),
    properties: map,
    patternProperties: map,
    additionalProperties: child,
    items: fc.oneof(child, list),
    not: child,
    anyOf: list,
    allOf: list,
  };
  const keyword = fc.oneof(...Object.entries(keywords).map(([key, value]) => fc.tuple(fc.constant(key), value)));
  return {
    node: fc.array(keyword, { maxLength: 3 }).map(Object.fromEntries),
    child: fc.oneof({ maxDepth: 2 }, usually(true, false, { type: "string" }), { arbitrary: tie("node"), weight: 4 }),
  };
});
const schema = fc
  .tuple(fc.constantFrom(...DRAFTS.keys()), node, node, node)
  .map(([$schema, value, a, b]) => JSON.parse(JSON.stringify({ $schema, properties: { value }, $defs: { a, b } })));

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

test("what ajv cannot compile is refused, and what is accepted validates as it does in ajv", async () => {
  const seen = { uncompilable: 0, accepted: 0 };
  await fc.assert(
    fc.asyncProperty(schema, async (given) => {
      const Draft = DRAFTS.get(given.$schema) as typeof Ajv;
      const options = { strict: false, meta: false, validateSchema: false, validateFormats: false };
      const theirs = attempt(() => new Draft(options).compile(given));
      const faults = checkSchema(given);
      if (!theirs) seen.uncompilable++;
      if (!theirs) expect(faults).not.toEqual([]);
      if (!theirs || faults.length > 0) return;

      seen.accepted++;
      const ours = new Validator(given);
      for (const value of ["a", "", 2, null, [], ["a", "a"], { a: 1 }, { b: "a" }]) {
        // Each overflows its stack on a schema that holds itself with no end.
        const verdict = attempt(() => theirs({ value }));
        if (verdict !== undefined) expect(await ours.fits({ value })).toBe(verdict);
      }
    }),
    { numRuns: 600 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});

test("the longest chain of references that is accepted still compiles", () => {
  const chain = (links: number) => ({
    $ref: "#/$defs/0",
    $defs: Object.fromEntries(
      Array.from({ length: links + 1 }, (_, at) => [at, at < links ? { items: { $ref: `#/$defs/${at + 1}` } } : {}]),
    ),
  });
  expect(checkSchema(chain(149))).toEqual([]);
  expect(new Validator(chain(149)).fits([[]])).not.toBe(false);
  expect(checkSchema(chain(150))[0]?.message).toContain("300");
});

import { schemaLosses } from "@crystal-tools/schema/providers";
import { expect, test } from "vitest";
import { z } from "zod";

const lossesOf = (shape: z.ZodRawShape) => schemaLosses(z.toJSONSchema(z.object(shape)) as any);

test("everyday schemas lose nothing", () => {
  expect(schemaLosses({ type: "object" })).toEqual([]);
  expect(
    schemaLosses({ properties: { list: { type: "array", items: {} }, map: { type: ["object", "null"] } } }),
  ).toEqual([]);
  const shared = z.object({ x: z.number() }).meta({ id: "point" });
  expect(
    lossesOf({
      email: z.email().optional(),
      count: z.int().positive().default(1),
      mode: z.enum(["a", "b"]).nullable(),
      version: z.literal(2),
      labels: z.record(z.string(), z.string()),
      points: z.array(shared).min(1),
    }),
  ).toEqual([]);
});

test("each real loss is named with its place", () => {
  const tree: z.ZodType = z.lazy(() => z.object({ children: z.array(tree) }));
  expect(
    lossesOf({
      "two words": z.string(),
      outer: z.object({ id: z.union([z.string(), z.number()]) }),
      anything: z.unknown(),
      pair: z.tuple([z.string(), z.string()]),
      shape: z.union([z.object({ a: z.string() }), z.object({ b: z.string() })]),
      tree,
    }),
  ).toEqual([
    expect.stringContaining('property name "two words"'),
    expect.stringMatching(/Gemini takes no references.*recursive/),
    'Gemini takes one type for each value, so "outer.id" is offered as string.',
    'Gemini takes one type for each value, so "anything" is offered as string.',
    'Gemini takes no tuples, so "pair" is offered as a list.',
    'Gemini takes no choice of objects, so those of "shape" are merged.',
  ]);
});

test("branches at the root are a loss for every provider, even behind a reference", () => {
  expect(schemaLosses({ $ref: "#/$defs/a", $defs: { a: { oneOf: [{ required: ["x"] }] } } })).toEqual([
    'Providers refuse "oneOf" at the root of a schema, so its branches are merged as optional properties.',
  ]);
});

test("a list that says nothing of its items is a loss", () => {
  expect(schemaLosses({ properties: { tags: { type: "array" } } })).toEqual([
    'Gemini needs "items", so "tags" is offered as a list of strings.',
  ]);
});

test("a long list of losses is cut short", () => {
  const losses = lossesOf(Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`p${index}`, z.any()])));
  expect(losses.slice(8)).toEqual(["There are 22 more losses like these."]);
});

import { expect, test } from "vitest";
import { IN_DOUBT, judge, readings, SURE } from "./judge.ts";

test.each([
  [{ minimum: 100 }, 100, SURE],
  [{ minimum: 100 }, 99, ""],
  [{ pattern: "^DROP" }, ["DROP a", "SELECT"], IN_DOUBT],
  [{ pattern: "^DROP" }, ["SELECT"], ""],
  [{ pattern: "^DROP" }, ["DROP a", null], IN_DOUBT],
  [{ minItems: 2 }, ["a", "b"], SURE],
  [{ minItems: 2 }, ["a"], ""],
  [{ type: ["array", "null"], minItems: 2 }, ["a", "b"], SURE],
  [{ $ref: "#/$defs/a", $defs: { a: { const: "a" } } }, "a", SURE],
  [{ $ref: "#/$defs/a", $defs: { a: { const: "a" } } }, "b", ""],
  [{ $schema: "http://json-schema.org/draft-07/schema#", items: [{ const: 1 }] }, [2], ""],
])("the schema %j and the value %j match as %j", async (schema, word, expected) => {
  expect(await readings({ when: { word: { schema } } }, { word })).toBe(expected);
});

test("each item of an array may match another choice, and a default is found through references", async () => {
  const rules = [
    { decision: "allow", when: { word: ["a", { schema: { const: "b" } }, { schema: { const: "c" } }] } },
    { decision: "ask", when: { channel: "stable" } },
  ];
  expect((await judge(rules, { word: ["c", "a", "b"] })).ids).toEqual(["allow", "ask"]);
  expect((await judge(rules, { word: ["a", "d"], channel: "beta" })).ids).toEqual([]);
});

test("a default in a branch of the schema counts for a deny", async () => {
  const schema = { properties: { word: { anyOf: [{ type: "string", default: "prod" }, { type: "null" }] } } };
  expect(await readings({ when: { word: "prod" } }, {}, { schema })).toBe(IN_DOUBT);
});

const having = (key: string, schema: object) => ({ properties: { [key]: schema }, required: [key] });
const declaring = (key: string, schema: object, more = {}) => ({ properties: { [key]: schema }, ...more });
const FORCED = having("force", { const: true });
const BY_DEFAULT = declaring("force", { default: true });

test.each<[string, object, object, unknown, string]>([
  ["as written", FORCED, {}, { force: true }, SURE],
  ["another case", FORCED, declaring("force", {}), { Force: true }, IN_DOUBT],
  ["another case, where only the rule knows the key", FORCED, {}, { Force: true }, IN_DOUBT],
  ["another case, and harmless", FORCED, {}, { Force: false }, ""],
  ["beside the real key", FORCED, {}, { force: false, FORCE: true }, IN_DOUBT],
  ["a key of the tool's own", FORCED, declaring("Force", {}), { Force: true }, ""],
  ["inherited", FORCED, {}, JSON.parse('{ "__proto__": { "force": true } }'), IN_DOUBT],
  ["at two depths", having("git", FORCED), {}, { Git: { Force: true } }, IN_DOUBT],
  ["in an array", having("steps", { contains: FORCED }), {}, { steps: [{ a: 1 }, { Force: true }] }, IN_DOUBT],
  [
    "two at once",
    { allOf: [FORCED, having("all", { const: true })] },
    {},
    { Force: true, all: 0, ALL: true },
    IN_DOUBT,
  ],
  ["a default", FORCED, BY_DEFAULT, {}, IN_DOUBT],
  ["a default for null", FORCED, BY_DEFAULT, { force: null }, IN_DOUBT],
  ["a default that is overridden", FORCED, BY_DEFAULT, { force: false }, ""],
  ["a default of each item", FORCED, { items: BY_DEFAULT }, [{ force: false }, {}], IN_DOUBT],
  ["a default in a branch", FORCED, { anyOf: [declaring("force", { default: false }), BY_DEFAULT] }, {}, IN_DOUBT],
  [
    "a default in a default",
    having("git", FORCED),
    declaring("git", { ...BY_DEFAULT, default: {} }, { default: {} }),
    undefined,
    IN_DOUBT,
  ],
  ["no parent to hold the default", having("git", FORCED), declaring("git", BY_DEFAULT), {}, ""],
  ["defaults without end", FORCED, declaring("next", { $ref: "#/properties/word", default: {} }), {}, IN_DOUBT],
])("inside an object: %s", async (_, schema, declared, word, expected) => {
  const tool = { schema: { properties: { word: declared } } as any };
  expect(await readings({ when: { word: { schema } } }, { word }, tool)).toBe(expected);
});

test("a nested default that the tool may use keeps what loosens from matching", async () => {
  const gentle = { when: { word: { schema: { properties: { force: { const: false } } } } } };
  const schema = { properties: { word: BY_DEFAULT } };
  expect(await readings(gentle, { word: {} }, { schema })).toBe("allow deny voids");
  expect(await readings(gentle, { word: {} }, { schema, fillsDefaults: true })).toBe(IN_DOUBT);
});

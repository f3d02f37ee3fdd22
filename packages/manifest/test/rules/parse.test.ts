import { VERSION } from "@crystal-tools/manifest/internal";
import { parseRules, readRules } from "@crystal-tools/manifest/rules";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import schema from "../../schemas/rules.schema.json" with { type: "json" };

const parse = (text: string | Uint8Array) => parseRules(text, "rules.json");
const editorAccepts = new Ajv({ strict: false }).compile(schema);
const WHOLE = {
  $schema: "rules.schema.json",
  require: { sandbox: true, logDetails: false, version: "0.2.10" },
  rules: [
    {
      id: "all",
      decision: "ask",
      reason: "Why.",
      tool: "deploy",
      set: ["a", "b*"],
      caller: "ada",
      readOnly: false,
      confined: true,
      when: { a: true, b: [1.5, "x", null], c: { glob: "docs/**" }, d: { schema: { minimum: 1 } } },
      paths: [{ glob: "src/**" }],
      unless: [{ caller: ["ci"], paths: [{ glob: "src/a" }] }],
      approvers: ["ops-*"],
    },
  ],
  protectedPaths: ["~/diary/**"],
  tests: [{ tool: "deploy", caller: "ci", approval: "audit", expect: "review" }],
};

test("every key is read, and the editors' schema takes the same file", () => {
  const { declared, notes } = parse(JSON.stringify(WHOLE));
  expect(notes).toEqual([]);
  expect(declared).toMatchObject({
    rules: [{ ...WHOLE.rules[0], tool: ["deploy"], caller: ["ada"], when: expect.any(Map) }],
    protectedPaths: ["~/diary/**"],
    tests: [{ tool: "deploy", arguments: {}, caller: "ci", approval: "audit", expect: "review" }],
    require: WHOLE.require,
  });
  expect(Object.fromEntries(declared?.rules[0]?.when as Map<string, unknown>)).toEqual({
    a: ["true"],
    b: ["1.5", "x", null],
    c: [{ glob: "docs/**" }],
    d: [{ schema: { minimum: 1 } }],
  });
  expect(editorAccepts(WHOLE)).toBe(true);
});

test("a file as people save it reads the same, and a long integer keeps its digits", () => {
  const text = '\uFEFF{ // Never.\r\n"Rules": [{ "id": "a", "decision": "DENY", "read_only": true,\r\n';
  const { declared, notes } = parse(Buffer.from(`${text}"when": { "n": 12345678901234567891 }, },], }`, "utf16le"));
  expect(declared?.rules).toMatchObject([
    { decision: "deny", readOnly: true, when: new Map([["n", ["12345678901234567891"]]]) },
  ]);
  expect(notes.map(({ level, line }) => [level, line])).toEqual([
    ["warning", 2],
    ["warning", 2],
  ]);
});

test.each([
  [{ tools: "deploy" }, 'rules[0].tools: This key is unknown. Did you mean "tool"?', false],
  [{ otherwise: {} }, "The keys here are id, decision", false],
  [{ unless: {} }, "rules[0].unless: This is empty", false],
  [{ unless: [] }, "rules[0].unless: This is empty", false],
  [{ unless: null }, "not null", false],
  [{ unless: [{ caller: "a" }, {}] }, "rules[0].unless[1]: This is empty", false],
  [{ unless: { caller: "a", when: {} } }, "unless.when: This is empty", false],
  [{ unless: { to: "staging" } }, "unless.to: This key is unknown", false],
  [{ unless: { caller: "a", unless: { tool: "b" } } }, "unless.unless: This key is unknown", false],
  [{ paths: "docs/**" }, 'Write { "glob": ... }', false],
  [{ paths: [] }, "rules[0].paths: This is empty", false],
  [{ paths: [{}] }, "paths[0].glob: This field is required", false],
  [{ paths: { glob: "!docs" } }, '"unless"', false],
  [{ approvers: ["ada"] }, 'Only an "ask"', false],
  [{ decision: "ask", approvers: [] }, "not an empty array", false],
  [{ id: undefined }, "rules[0].id: This field is required", false],
  [{ decision: "perhaps" }, "is not one of", false],
  [{ tool: null }, "not null", false],
  [{ tool: [] }, "not an empty array", false],
  [{ tool: ["a", 1] }, "not 1", false],
  [{ tool: "deploy " }, 'not "deploy "', true],
  [{ readOnly: "true" }, "true or false", false],
  [{ when: null }, "an object", false],
  [{ when: { a: [] } }, "matches nothing", false],
  [{ when: { a: {} } }, 'either "glob" or "schema"', false],
  [{ when: { a: { glob: "a", schema: {} } } }, 'either "glob" or "schema"', false],
  [{ when: { a: { minimum: 1 } } }, "when.a.minimum: This key is unknown", false],
  [{ when: { a: { schema: { maximun: 1 } } } }, 'Did you mean "maximum"', true],
  [{ when: { a: { schema: { pattern: "(" } } } }, "regular expression", true],
  [{ when: { a: { glob: "!docs/**" } } }, "negated", false],
  [{ when: { a: { glob: "docs\\**" } } }, "between folders", false],
  [{ when: { a: { glob: "$HOME/**" } } }, "not expanded", true],
  [{ when: { a: { glob: "*.{key,pem" } } }, "braces", true],
  [{ when: { a: { glob: "key[0-9" } } }, "not closed", true],
  [{ when: { a: { glob: "app/[user-id]/**" } } }, "r-i runs backwards", true],
  [{ when: { a: { glob: "*/../x" } } }, "wildcard", true],
])("%j is an error on its line, and costs the whole file", (change, message, onlyTheReaderKnows) => {
  const rule = { id: "a", decision: "allow", ...change };
  const { declared, notes } = parse(`{ "rules": [\n\n${JSON.stringify(rule)}\n] }`);
  expect(declared).toBeUndefined();
  expect(notes).toMatchObject([{ level: "error", line: 3, message: expect.stringContaining(message) }]);
  expect(editorAccepts({ rules: [rule] })).toBe(onlyTheReaderKnows);
});

test.each([
  ["", "empty"],
  ["[]", "one object"],
  ['{ "rule": [] }', 'Did you mean "rules"'],
  ['{ "rules": [null] }', "an object"],
  ['{ "rules": [{ "id": "a", "decision": "ask" }, { "id": "a", "decision": "ask" }] }', "earlier rule"],
  ['{ "protectedPaths": "secrets/**" }', "an array"],
  ['{ "tests": [{ "tool": "a", "expect": "allow" }] }', "is not one of"],
])("the file %j is refused", (text, message) => {
  expect(parse(text)).toMatchObject({
    notes: [{ level: "error", line: 1, message: expect.stringContaining(message) }],
  });
});

test("rules in code go through the same reader, and may have a function", () => {
  const when = () => true;
  expect(readRules({ rules: [{ id: "a", decision: "deny", when }] }).declared?.rules[0]?.when).toBe(when);
  for (const wrong of [[], { rules: [{ id: "a", decision: "deny", when: { a: /x/, b: undefined } }] }]) {
    expect(readRules(wrong as never).declared).toBeUndefined();
  }
});

test.each([
  [null, "not null"],
  [{ sandbox: "true" }, "true or false"],
  [{ sandox: true }, 'Did you mean "sandbox"?'],
  [{ version: ">=0.3" }, "a version such as"],
  [{ version: "0.100.0", later: true }, `need crystal-tools 0.100.0 or later, and this is ${VERSION}`],
])("require %j is an error at its line", (require, message) => {
  const { declared, notes } = parse(`{\n"require": ${JSON.stringify(require)} }`);
  expect(declared).toBeUndefined();
  expect(notes).toContainEqual(expect.objectContaining({ line: 2, message: expect.stringContaining(message) }));
});

test.each([
  ["{secrets/,keys/}", "{secrets/**,keys/**}"],
  ["{keys, secrets}/**", "{keys,secrets}/**"],
  ["**.key", "**/*.key"],
  ["@(a|b)/**", "{a,b}/**"],
  ["keys/**,secrets/**", "{keys/**,secrets/**}"],
  ["{a, ~/b}", "one glob for each start"],
  ["src/!(a)/**", '"unless"'],
  ...["app/(auth)/**", "{a/**,**/b}", "{a/,b/}*.key", "**/a, b.txt", "v{1..3}", "[{]a[}]"].map((glob) => [glob, ""]),
])("the glob %j gets the advice %j", (glob, advice) => {
  const { declared, notes } = parse(JSON.stringify({ protectedPaths: [glob] }));
  expect(declared?.protectedPaths).toEqual([glob]);
  expect(notes).toMatchObject(advice ? [{ level: "warning", message: expect.stringContaining(advice) }] : []);
});

test("a name that seems negated gets a warning that points to unless", () => {
  const { notes } = parse(JSON.stringify({ rules: [{ id: "a", decision: "deny", caller: ["bob", "!dev-*"] }] }));
  expect(notes).toMatchObject([
    { level: "warning", message: expect.stringContaining('"unless": { "caller": "dev-*" }') },
  ]);
});

test.for(["ada, ci", "ada|ci", "{ada,ci}"])("the name %j gets a warning that points to an array", (caller) => {
  const { notes } = parse(JSON.stringify({ rules: [{ id: "a", decision: "deny", caller }] }));
  expect(notes).toMatchObject([{ level: "warning", code: "joined-names" }]);
});

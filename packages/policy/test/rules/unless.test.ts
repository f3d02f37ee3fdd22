import { parseRules } from "@crystal-tools/manifest/rules";
import { keepsSection } from "@crystal-tools/manifest/toml";
import { RuleBook, satisfiesApprovers } from "@crystal-tools/policy/internal/rules";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DEPLOY, IN_DOUBT, judge, readings, SURE } from "./judge.ts";

const DOCS = { paths: { glob: "docs/**" } };
const ROLES = {
  id: "roles",
  decision: "deny",
  unless: [{ caller: "dev-*" }, { caller: "ci", tool: "deploy", when: { word: ["staging", { schema: {} }] } }, DOCS],
};

function bookOf(...rules: object[]) {
  const { declared, notes } = parseRules(JSON.stringify({ rules }), "rules.json");
  return new RuleBook([{ ...declared!, name: "home", notes }], { workspace: "/app" });
}

test.each<[object, object, string]>([
  [{ when: { word: "a" } }, { word: "a" }, SURE],
  [{ when: { word: "a" } }, { word: "b" }, ""],
  [{ when: { word: "a" } }, { word: "A" }, IN_DOUBT],
  [{ when: { channel: null } }, {}, "allow deny voids"],
  [{ when: { channel: [null, "stable"] } }, {}, SURE],
  [{ when: { channel: "stable" } }, { channel: [] }, IN_DOUBT],
  [{ caller: "Ada" }, {}, IN_DOUBT],
  [DOCS, { from: "docs/a", to: ["docs/b"] }, SURE],
  [DOCS, { to: "docs/b", from: null }, SURE],
  [DOCS, { to: "docs/b", from: [] }, SURE],
  [DOCS, { from: "docs/a", to: "docs/../src/a" }, IN_DOUBT],
  [DOCS, { from: "docs/a", To: "src/a" }, IN_DOUBT],
  [DOCS, { from: "src/a" }, ""],
  [DOCS, {}, ""],
  [{ ...DOCS, when: { word: "a" } }, { from: "docs/a" }, ""],
])("%j and the arguments %j match as %j", async (conditions, args, expected) => {
  expect(await readings(conditions, args)).toBe(expected);
});

test.each([
  ["src/out", { from: "docs/a" }, false, IN_DOUBT],
  ["docs/out", { from: "docs/a" }, false, SURE],
  ["docs/out", {}, false, IN_DOUBT],
  ["docs/out", {}, true, SURE],
])("paths judges the default %j with %j, filled in: %s", async (fallback, args, fillsDefaults, expected) => {
  const schema = { properties: { from: {}, to: { default: fallback } } };
  expect(await readings(DOCS, args, { schema, fillsDefaults })).toBe(expected);
});

test.each([
  [true, "no", IN_DOUBT],
  [true, 0, IN_DOUBT],
  [true, "false", ""],
  [true, undefined, ""],
  [false, "false", SURE],
  [false, "", IN_DOUBT],
  [false, [false], IN_DOUBT],
])("a rule on %j for a section's argument, and the value %j", async (value, word, expected) => {
  const switches = new Map([["word", (given) => keepsSection(given, { isUntyped: true })]]);
  expect(await readings({ when: { word: value } }, { word }, { switches })).toBe(expected);
});

test.each([{ when: { wort: "a" } }, { when: { word: { glob: "*" } } }, DOCS])("%j does not fit", async (unless) => {
  const tool = { pathArguments: [] };
  const args = { wort: "a", word: "a" };
  expect(await judge([{ decision: "deny", unless }], args, tool)).toMatchObject({ ids: ["deny"] });
  expect(await judge([{ decision: "allow", unless }], {}, tool)).toMatchObject({ ids: [] });
  expect(await judge([{ decision: "allow", unless: { ...unless, tool: "other" } }], {}, tool)).toMatchObject({
    ids: ["allow"],
  });
  for (const rule of [{ unless }, unless]) {
    expect(await judge([{ decision: "ask", tool: "deploy", ...rule }], args, tool)).toMatchObject({
      failedClosed: true,
      reasons: [expect.any(String), expect.stringMatching(/^rules\.json:1: rules\[0\]\.(unless\.)?(when|paths)/)],
    });
  }
});

test("a call in doubt never gets past a rule by its unless", async () => {
  const words = fc.constantFrom("a", "b", "c");
  const doubts = fc.oneof(
    fc.record({ word: words.map((word) => word.toUpperCase()) }),
    fc.record({ word: words, Word: words }),
    fc.record({ WORD: words }),
    words.map((word) => JSON.parse(`{ "__proto__": { "word": "${word}" } }`)),
    fc.record({ word: fc.array(words, { minLength: 1 }).map((some) => [...some, "unlisted"]) }),
    fc.constantFrom({}, { word: null }, { word: [] }),
  );
  const choices = fc.array(fc.option(words), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(doubts, choices, fc.boolean(), async (args, listed, fillsDefaults) => {
      const tool = (fallback: string) => ({ schema: { properties: { word: { default: fallback } } }, fillsDefaults });
      // Each call may mean a value outside the first exception, and one inside the second.
      const lifting = { decision: "ask", unless: { when: { word: ["a", ...listed] } } };
      const voiding = { decision: "allow", unless: { when: { word: ["a", "b", "c"] } } };
      expect((await judge([lifting], args, tool("unlisted"))).decision).toBe("ask");
      expect((await judge([voiding], args, tool("a"))).decision).toBeUndefined();
      expect((await judge([lifting, voiding], { word: "a" }, tool("a"))).decision).toBeUndefined();
    }),
    { numRuns: 200 },
  );
});

test("a denial says what this caller could have sent, and nothing of other callers", async () => {
  const denial = async (caller: string) => (await judge([{ ...ROLES, reason: "Ask Kim." }], {}, {}, caller)).reasons;
  const lead = 'The rule "roles" denies this call. Ask Kim. It makes an exception where';
  expect(await denial("ci")).toEqual([`${lead} word = staging, or where every path = glob docs/**.`]);
  expect(await denial("guest")).toEqual([`${lead} every path = glob docs/**.`]);
});

test("a tool is hidden from a caller whom no exception could fit", () => {
  const book = bookOf(ROLES, { id: "some", decision: "deny", ...DOCS });
  const pathless = { ...DEPLOY, pathArguments: [] };
  const offered = (tool: typeof DEPLOY) =>
    ["dev-kim", "Dev-kim", "ci", "guest"].filter((one) => !book.hides(tool, one));
  expect(offered(DEPLOY)).toHaveLength(4);
  expect(offered(pathless)).toEqual(["dev-kim", "ci"]);
  expect(offered({ ...pathless, name: "other" })).toEqual(["dev-kim"]);
  expect(book.hides(DEPLOY, "dev-kim", false)).toBe(true);
});

test("no exception excuses a tool that is not trusted", async () => {
  const call = { caller: "dev-kim", arguments: {}, paths: [] };
  const book = bookOf(ROLES);
  expect((await book.judge(DEPLOY, { ...call, isTrusted: () => true })).decision).toBeUndefined();
  expect(await book.judge(DEPLOY, { ...call, isTrusted: () => false })).toMatchObject({
    decision: "deny",
    reasons: [expect.stringContaining("not trusted")],
  });
});

test("each near miss has the first condition that failed", async () => {
  const book = bookOf(
    ...Object.entries({
      matches: {},
      elsewhere: { tool: "other" },
      who: { caller: "bob", when: { word: "b" } },
      second: { when: { word: "a", channel: "beta" } },
      looking: { readOnly: true },
      where: DOCS,
      lacking: { when: { force: true } },
      excused: { unless: [{ caller: "bob" }, { when: { word: "a" } }] },
    }).map(([id, conditions]) => ({ id, decision: "ask", ...conditions })),
  );
  expect(await book.nearMisses(DEPLOY, { caller: "ada", arguments: { word: "a" }, paths: [] })).toEqual([
    { id: "who", why: "This does not hold: caller bob." },
    { id: "second", why: "This does not hold: channel = beta." },
    { id: "looking", why: "This does not hold: readOnly." },
    { id: "where", why: "This does not hold: paths = glob docs/**." },
    { id: "lacking", why: '"deploy" has no property "force".' },
    { id: "excused", why: "Its unless covers this call: word = a." },
  ]);
});

test("an approver must be among those of each rule that matches", async () => {
  const rules = [
    { id: "a", decision: "ask", approvers: ["ada", "ops-*"] },
    { id: "b", decision: "ask", approvers: "*-kim" },
    { id: "c", decision: "ask", approvers: "bob", when: { word: "other" } },
    { id: "d", decision: "ask" },
  ];
  const { approvers = [] } = await judge(rules, {});
  expect(["ada", "ops-kim", "OPS-kim"].filter((name) => satisfiesApprovers(approvers, name))).toEqual(["ops-kim"]);
  expect(await judge(rules.slice(2), {})).not.toHaveProperty("approvers");
});

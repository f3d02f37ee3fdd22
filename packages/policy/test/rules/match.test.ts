import type { Rule } from "@crystal-tools/policy/rules";
import { expect, test } from "vitest";
import { decisionsFor, fit, match, TOOL } from "./calls.ts";

const ALL = ["allow", "ask", "deny"];
const TIGHT = ["ask", "deny"];
const exact = (JSON as any).rawJSON;

test.each([
  [{ word: ["true"] }, { word: true }, ALL],
  [{ word: ["3"] }, { word: 33 }, []],
  [{ word: ["12345678901234567891"] }, { word: exact("12345678901234567891") }, ALL],
  [{ word: ["12345678901234567891"] }, { word: Number("12345678901234567891") }, TIGHT],
  [{ word: ["12345678901234567891"] }, { word: exact("12345678901234567892") }, []],
  [{ word: ["prod"] }, { Word: "prod" }, TIGHT],
  [{ word: ["test"] }, { word: "test", WORD: "prod" }, TIGHT],
  [{ word: [null] }, { Word: "prod" }, TIGHT],
  [{ word: ["prod"] }, JSON.parse('{ "__proto__": { "word": "prod" } }'), TIGHT],
  [{ word: ["test"] }, { word: "test", words: "prod" }, ALL],
  [{ channel: ["rc"] }, { channel: "beta", Channel: "rc" }, []],
  [{ file: [{ glob: "keys/**" }] }, { File: "docs/../keys/a" }, TIGHT],
  [{ target: ["test"] }, {}, TIGHT],
  [{ target: ["test"] }, { target: "prod" }, []],
  [{ word: ["[object Object]"] }, { word: {} }, []],
  [{ word: ["prod"] }, { word: "PROD" }, TIGHT],
  [{ word: [""] }, { word: "" }, ALL],
  [{ word: [""] }, {}, []],
  [{ word: [null] }, {}, ALL],
  [{ word: [null] }, { word: null }, ALL],
  [{ word: [null] }, { word: "null" }, []],
  [{ word: [null] }, { word: [] }, TIGHT],
  [{ word: ["a", "b"] }, { word: ["b", "a"] }, ALL],
  [{ word: ["a"] }, { word: ["a", "c"] }, TIGHT],
  [{ word: ["a"] }, { word: ["c", [["a"]]] }, TIGHT],
  [{ word: ["a"] }, { word: [] }, []],
  [{ word: ["a"], channel: ["beta"] }, { word: "a", channel: "rc" }, []],
  [{ channel: ["stable"] }, {}, TIGHT],
  [{ channel: ["stable"] }, { channel: null }, TIGHT],
  [{ channel: [null] }, {}, ALL],
  [{ channel: [null] }, { channel: null }, TIGHT],
  [{ output: [{ glob: "/vault/**" }] }, {}, TIGHT],
  [{ file: [{ glob: "*/a" }] }, { file: "linked/a" }, TIGHT],
  [{ file: [{ glob: "/vault/*" }] }, { file: "linked/a" }, ALL],
  [{ file: ["prod.db"] }, { file: "./prod.db" }, TIGHT],
  [{ file: ["linked/a"] }, { file: "/vault/a" }, TIGHT],
  [{ file: [{ glob: "key?.pem" }] }, { file: "keyß.pem" }, ALL],
  [{ file: [{ glob: "*Σ" }] }, { file: "ΑΣ" }, ALL],
  [{ word: [{ schema: {} }] }, { word: "the validator cannot tell" }, TIGHT],
  [{ word: [{ schema: {} }] }, {}, []],
])("%j and the arguments %j match for %j", async (when, args, decisions) => {
  expect(await decisionsFor(when, args)).toEqual(decisions);
});

test("an allow counts on a default only where the tool fills it in", async () => {
  const tool = { ...TOOL, fillsDefaults: true };
  expect(await decisionsFor({ channel: ["stable"] }, {}, tool)).toEqual(ALL);
  expect(await decisionsFor({ channel: [null] }, {}, tool)).toEqual(TIGHT);
  expect(await decisionsFor({ target: [null, "prod"] }, {}, tool)).toEqual(TIGHT);
});

test.each<[Partial<Rule>, boolean]>([
  [{ tool: ["other", "de*y"] }, true],
  [{ tool: ["*"], set: ["*c*e"], caller: ["a*"] }, true],
  [{ tool: ["dep"] }, false],
  [{ tool: ["deplo*oy"] }, false],
  [{ tool: ["de.loy"] }, false],
  [{ tool: ["Deploy"] }, false],
  [{ tool: ["Deploy"], decision: "deny" }, true],
  [{ caller: ["bob"] }, false],
  [{ readOnly: false, confined: false }, true],
  [{ readOnly: true }, false],
  [{ confined: true }, false],
])("the conditions %j hold: %s", async (conditions, holds) => {
  expect((await match([{ decision: "allow", ...conditions }], {})).matched).toHaveLength(Number(holds));
});

test("a rule that cannot fit a tool is a mistake only where it names that tool", () => {
  const naming = (tool: string[], property: string): Rule => ({
    decision: "ask",
    tool,
    when: new Map([[property, [{ glob: "*" }]]]),
  });
  const { rules, misfits } = fit([
    naming(["deploy"], "wort"),
    naming(["deploy"], "word"),
    naming(["deploy", "other"], "wort"),
    naming(["dep*"], "wort"),
  ]);
  expect(rules).toEqual([]);
  expect(misfits.map(({ fault, isOnlyTool }) => `${fault} ${isOnlyTool}`)).toEqual([
    "unknown true",
    "unfenced true",
    "unknown false",
  ]);
});

test("a function is given the call, and one that throws or rejects is reported", async () => {
  const rules: Rule[] = [
    { decision: "ask", when: (call) => `${call.tool} ${call.set} ${call.caller}` === call.arguments.word },
    { decision: "allow", when: async () => false },
    { decision: "allow", when: () => Promise.reject(new Error("down")) },
  ];
  expect(await match(rules, { word: "deploy acme ada" })).toEqual({
    matched: [rules[0]],
    failed: [{ rule: rules[2], error: new Error("down") }],
  });
});

import { expect, test } from "vitest";
import { opened, planned, under } from "../tool-under-test.ts";

test.each([
  ["show '{{q}}", /closing ' is missing, at: '\{\{…\}\}/],
  ["show $(cat {{q}}", /closing \) is missing/],
  ["if show {{q}}; then true", /closing fi is missing/],
  ["show {{q}})", /closes nothing/],
  ["show (a {{q}})", /must be quoted/],
  ["show {{q}} >", /word must follow >/],
  ["cat <<{{q}}\nx\n", /cannot end a here-document/],
  ["show ${{{q}}}", /cannot name a variable/],
  ["for {{q}} in a; do true; done", /fixed name/],
  ["{{q}}() { true; }", /fixed name/],
  ["show $(cat <<EOF)\n{{q}}\nEOF", /outlasts/],
  ["show {{#q}}'{{q}}{{/q}}", /closing ' is missing/],
  ["show \0 {{q}}", /NUL/],
  [`show ${"x".repeat(7_000_000)}`, /too long/],
])("a template that cannot be made safe omits its tool and says why (%#)", async (command, why) => {
  expect(await planned(command)).toEqual({
    plan: undefined,
    problems: [{ level: "error", code: expect.any(String), message: expect.stringMatching(why), at: ["command"] }],
  });
});

test("a command with no placeholder runs as written, even if only the shell can judge it", async () => {
  const subject = await under("bash").tool("printf ran\nif (");
  expect((await subject.run({})).text).toBe("exit 2\nran");
});

test("a section may open and close quotes", async () => {
  const subject = await under("bash").tool(
    `show {{#a}}"x {{/a}}{{q}}{{#a}} y"{{/a}} '{"q": "{{q}}"{{#a}}, "a": {{a}}{{/a}}}'`,
    {
      a: { type: "integer" },
      q: {},
    },
  );
  expect(await subject.words({ q: '"*"' })).toEqual(['"*"', '{"q": "\\"*\\""}']);
  expect(await subject.words({ q: "*", a: 0 })).toEqual(["x * y", '{"q": "*", "a": 0}']);
});

test("a choice of sections that cannot be made safe is invalid, and validate warns of it", async () => {
  const tool = ["show {{#a}}'{{/a}}{{q}}{{#b}}'{{/b}}", { a: {}, b: {}, q: {} }] as const;
  expect((await planned(...tool)).problems).toMatchObject([{ level: "advice", code: "unsafe-combination" }]);
  const subject = await opened(...tool);
  expect([subject.check!({ q: "x" }), subject.check!({ a: "1", b: "1", q: "x" })]).toEqual([undefined, undefined]);
  expect(subject.check!({ a: "1", q: "x" })).toMatch(/cannot be made safe: the closing ' is missing/);
  expect(await subject.invoke({ a: "1", q: "x" }, {} as never)).toMatchObject({ failed: true });
});

test("each choice of sections gives its own command", async () => {
  const names = Array.from({ length: 3 }, (_, index) => `s${index}`);
  const command = `printf %s . ${names.map((name) => `{{#${name}}}{{${name}}}{{/${name}}}`).join(" ")}`;
  const subject = await under("bash as sh").tool(command, {});
  for (const bits of [...Array(8).keys(), 0, 1]) {
    const kept = names.filter((_, index) => (bits >> index) & 1);
    expect(await subject.text(Object.fromEntries(kept.map((name) => [name, name])))).toBe(`.${kept.join("")}`);
  }
});

test("a name that stands only in a comment is no parameter", async () => {
  const { plan, problems } = await planned("# Was: show {{old}} {{used}}\nshow {{used}} '#{{quoted}}'", {});
  expect(plan?.tools[0]?.schema?.required).toEqual(["used", "quoted"]);
  expect(JSON.stringify(problems)).not.toContain("old");
});

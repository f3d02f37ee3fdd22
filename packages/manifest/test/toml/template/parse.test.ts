import { expect, test } from "vitest";
import { parseTemplate } from "../../../src/toml/template/parse.ts";
import { resolveSections } from "../../../src/toml/template/sections.ts";

const text = (text) => ({ kind: "text", text });
const placeholder = (name) => ({ kind: "placeholder", name });

test("a template is text, placeholders and nested sections", () => {
  expect(parseTemplate("a {{x}}{{#y}}b{{#z}}{{dry-run}}{{/z}}{{/y}}!").template).toEqual([
    text("a "),
    placeholder("x"),
    {
      kind: "section",
      name: "y",
      children: [text("b"), { kind: "section", name: "z", children: [placeholder("dry-run")] }],
    },
    text("!"),
  ]);
});

test("a placeholder may touch braces of the text", () => {
  expect(parseTemplate("{{{n}}}").template).toEqual([text("{"), placeholder("n"), text("}")]);
});

test.each([
  "{{.Names}} {{json .Ports}} {{- range .Mounts}}{{println}}{{else}}none{{end}}",
  "{{/* a comment */}} {{ spaced }} {{}} {{1}} {{open",
  "{{env.HOME}}",
])("%s stays as it is", (source) => {
  expect(parseTemplate(source).template).toEqual([text(source)]);
});

test("a declared name is a placeholder whatever it looks like", () => {
  const { template } = parseTemplate("{{end}}{{page.size}}", { declared: new Set(["end", "page.size"]) });
  expect(template).toEqual([placeholder("end"), placeholder("page.size")]);
});

test("the environment is read only when asked for", () => {
  expect(parseTemplate("{{env.API_KEY}}", { env: true }).template).toEqual([{ kind: "env", name: "API_KEY" }]);
});

test.each([
  ["{{#a}}x", "{{#a}} is never closed"],
  ["x{{/a}}", "{{/a}} closes no section"],
  ["{{#a}}{{#b}}{{/a}}{{/b}}", "while {{#b}} is open"],
])("%s is an error", (source, message) => {
  expect(parseTemplate(source).error).toContain(message);
});

test("sections nest 64 deep and no deeper", () => {
  const nested = (depth) => `${"{{#a}}".repeat(depth)}x${"{{/a}}".repeat(depth)}`;
  expect(resolveSections(parseTemplate(nested(64)).template, { a: 1 })).toEqual([text("x")]);
  expect(parseTemplate(nested(65)).error).toContain("64");
});

test("a section is left out for absent, null, empty and false, and stays for anything else", () => {
  const { template } = parseTemplate("{{#constructor}}x{{/constructor}}");
  const kept = (args) => resolveSections(template, args).length === 1;
  expect(kept({})).toBe(false);
  expect([null, "", [], {}, false].filter((constructor) => kept({ constructor }))).toEqual([]);
  const values = [0, "false", " ", [null], { a: null }, true, JSON.rawJSON("9007199254740993")];
  expect(values.filter((constructor) => !kept({ constructor }))).toEqual([]);
});

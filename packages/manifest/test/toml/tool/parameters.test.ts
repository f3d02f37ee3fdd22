import { checkSchema } from "@crystal-tools/manifest";
import { expect, test } from "vitest";
import { load, shellTool } from "../load.ts";

/** The parameter's own lines start at line 8. */
const withParameter = (lines: string) => load(shellTool("t", `[[tools.params]]\nname = "p"\n${lines}`));
const normalize = (lines: string, args = {}) => withParameter(lines).tools[0].common.normalize(args);

test.each([
  ["", { type: "string" }, true],
  ['type = "INTEGER"\ndescription = "Count."', { type: "integer", description: "Count." }, true],
  ['required = false\nenum = ["a", "b", "a"]', { type: "string", enum: ["a", "b"] }, false],
  ['type = "integer"\nrequired = true\ndefault = "50"', { type: "integer", default: 50 }, false],
  ['type = "integer"\nenum = ["1", 2]', { type: "integer", enum: [1, 2] }, true],
  ['type = "array"\nenum = ["a"]', { type: "array", items: { enum: ["a"] } }, true],
  ['type = "array"\npath = true', { type: "array", items: { type: "string" } }, true],
])("the schema of %j", (lines, property, required) => {
  const { schema } = withParameter(lines).tools[0].common.definition;
  expect(schema).toEqual({ type: "object", properties: { p: property }, required: required ? ["p"] : [] });
  expect(checkSchema(schema)).toEqual([]);
});

test("an optional parameter accepts the null that it does not advertise", () => {
  const accepted = (lines: string) => withParameter(lines).tools[0].common.acceptedSchema.properties.p;
  expect(accepted('required = false\nenum = ["a"]')).toEqual({ type: ["string", "null"], enum: ["a", null] });
  expect(accepted("")).toEqual({ type: "string" });
});

test.each([
  ['default = "x"', "x"],
  ["required = false", null],
  ['default = ""\ncoerce_empty_to = "null"', null],
])("with %j, a placeholder reads null as %j", (lines, value) => {
  const { placeholderValues } = withParameter(lines).tools[0];
  expect([placeholderValues({ p: null }), placeholderValues({})]).toEqual([{ p: value }, {}]);
});

test.each(["maximum = 9", 'pattern = "^a"', "max_length = 3"])("validation says that %s is not checked", (line) => {
  expect(withParameter(line)).toMatchObject({ names: ["t"], notes: [], advice: [{ code: "no-protection", line: 8 }] });
});

test.each([
  ["string", '"50"', '"50"'],
  ["string", "50", '"50"'],
  ["string", '"null"', "null"],
  ["string", "2026-01-02", '"2026-01-02"'],
  ["integer", '" 50 "', "50"],
  ["integer", "9007199254740993", "9007199254740993"],
  ["number", '"0.5"', "0.5"],
  ["number", '"null"', "null"],
  ["boolean", '"True"', "true"],
  ["boolean", "false", "false"],
  ["array", '"[]"', "[]"],
  ["object", "{ a = [1] }", '{"a":[1]}'],
  ["object", "'{\"a\": null}'", '{"a":null}'],
])("a default of type %s written %s is %s", (type, written, json) => {
  expect(JSON.stringify(normalize(`type = "${type}"\ndefault = ${written}`).arguments)).toBe(`{"p":${json}}`);
});

test.each([
  ['type = "integer"\ndefault = "many"', 9, "params[0].default"],
  ['type = "integer"\ndefault = "1.5"', 9, "params[0].default"],
  ['type = "integer"\ndefault = ""', 9, "params[0].default"],
  ['type = "number"\ndefault = nan', 9, "params[0].default"],
  ['type = "array"\ndefault = "{}"', 9, "params[0].default"],
  ['type = "strng"', 8, 'Did you mean "string"?'],
  ['coerce_empty_to = "shrug"', 8, '"keep", "omit", "null", "error"'],
  ['required = "yes"', 8, "true or false"],
  ["enum = []", 8, "params[0].enum"],
  ['type = "integer"\nenum = [\n1,\n"two"]', 11, "params[0].enum[1]"],
  ['type = "integer"\npath = true', 9, "params[0].path"],
  ["path = true\nsplit = true", 9, "path fence"],
  ['[[tools.params]]\nname = "p"', 9, "declared twice"],
  ['[[tools.params]]\ntype = "string"', 8, "params[1].name"],
])("%j omits the tool, with its line", (lines, line, message) => {
  const { names, notes } = withParameter(lines);
  expect(names).toEqual([]);
  expect(notes).toMatchObject([{ level: "error", tool: "t", line, message: expect.stringContaining(message) }]);
});

test("a default outside the enum is a warning", () => {
  const { names, notes } = withParameter('enum = ["a"]\ndefault = "b"');
  expect([names, notes]).toMatchObject([["t"], [{ level: "warning", line: 9 }]]);
});

test.each([
  ["", { p: "", other: 1 }, { p: "" }],
  ['default = "x"', { p: null }, { p: null }],
  ['default = ".env"\npath = true', { p: null }, { p: ".env" }],
  ['default = "x"', { p: "" }, { p: "" }],
  ['default = "x"\nenum = ["x"]', { p: "" }, { p: "x" }],
  ['type = "integer"\ndefault = 5', { p: "" }, { p: 5 }],
  ['type = "integer"\ndefault = 5\ncoerce_empty_to = "omit"', { p: "" }, {}],
  ['coerce_empty_to = "omit"', { p: [] }, {}],
  ['coerce_empty_to = "omit"', { p: 0 }, { p: 0 }],
  ['coerce_empty_to = "null"\ncoerce_null_to = "error"', { p: {} }, { p: null }],
  ['coerce_null_to = "omit"', { p: null }, {}],
  ['coerce_null_to = "error"', {}, {}],
  ['default = "null"\ncoerce_null_to = "omit"', {}, {}],
  ['type = "integer"\ndefault = ""\ncoerce_empty_to = "null"', {}, { p: null }],
])("%j turns %j into %j", (lines, sent, received) => {
  expect(normalize(lines, sent)).toEqual({ arguments: received });
});

test("the error coercion names the parameter", () => {
  expect(normalize('coerce_empty_to = "error"', { p: "" })).toEqual({ invalid: '"p" must not be empty.' });
  expect(normalize('coerce_null_to = "error"', { p: null })).toEqual({ invalid: '"p" must not be null.' });
});

test("a name from Object.prototype is a parameter like any other", () => {
  const [{ common }] = load(shellTool("t", "", "echo {{__proto__}} {{toString}}")).tools;
  expect(Object.keys(common.definition.schema.properties)).toEqual(["__proto__", "toString"]);
  expect(JSON.stringify(common.normalize(JSON.parse('{"__proto__": "x"}')).arguments)).toBe('{"__proto__":"x"}');
});

test("an undeclared name is a required string, or optional if it opens a section in any template", () => {
  const more = 'stdin = "{{#tag}}x{{/tag}}"\n[[tools.params]]\nname = "word"\npath = true';
  const { tools, notes, advice } = load(shellTool("t", more, "find {{wrod}} {{tag}}"));
  expect(tools[0].common.definition.schema.required).toEqual(["word", "wrod"]);
  expect(tools[0].common.pathArguments).toEqual(["word"]);
  expect(notes).toEqual([]);
  expect(advice).toMatchObject([
    { line: 5, message: expect.stringMatching(/\{\{wrod\}\}.*required.*Did you mean "word"/) },
    { line: 5, message: expect.stringMatching(/\{\{tag\}\}.*optional/) },
  ]);
});

test("validation points out a tag that stays text by mistake", () => {
  const { advice } = load(shellTool("t", '[[tools.params]]\nname = "q"', "echo {{ q }} {{env.HOME}} {{ .Names }}"));
  expect(advice.map(({ message }) => message)).toEqual([
    expect.stringContaining("write {{q}}"),
    expect.stringContaining("$NAME"),
  ]);
});

test("a name too long to have been typed gets no suggestion", () => {
  const long = "a".repeat(200);
  const { advice } = load(shellTool("t", `[[tools.params]]\nname = "${long}b"`, `{{${long}}}`));
  expect(advice).toMatchObject([{ message: expect.stringMatching(/Declare it\.$/) }]);
});

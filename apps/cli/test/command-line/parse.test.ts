import { expect, test } from "vitest";
import { parseCommandLine, requestedFormat } from "../../src/command-line/parse.ts";
import { COMMANDS } from "../../src/commands/table/index.ts";

const parse = (line: string) => parseCommandLine(line.split(" ").filter(Boolean), COMMANDS);

test("options mean the same before, between and after the words of a command", () => {
  expect(parse("--home h --disable-tool a call --yes greet --disable-tool=b name=x --approval full")).toMatchObject({
    command: { name: "call" },
    operands: ["greet", "name=x"],
    options: { home: "h", "disable-tool": ["a", "b"], yes: true, approval: "full" },
  });
});

test("after -- every word is an operand, and a lone dash is a value", () => {
  expect(parse("validate -- --strict")).toMatchObject({ operands: ["--strict"], options: {} });
  expect(parse("call greet --args -")).toMatchObject({ options: { args: "-" } });
});

test.each(["call --help", "-h call", "help call"])("%s asks for the command's help", (line) => {
  expect(parse(line)).toMatchObject({ kind: "help", command: { name: "call" } });
});

test.each([
  ["lsit", 'There is no command "lsit". Did you mean "list"?'],
  ["constructor", 'There is no command "constructor".'],
  ["list --sorce home", 'list has no option --sorce. Did you mean "--source"?'],
  ["--hom there list", 'crystal-tools has no option --hom. Did you mean "--home"?'],
  ["list --__proto__", "list has no option --__proto__."],
  ["approve abc --yes", "approve has no option --yes."],
  ["list --format jsno", '--format must be table, text or json, not "jsno". Did you mean "json"?'],
  ["policy home autor", 'The policy must be author or host, not "autor". Did you mean "author"?'],
  ["list --home", "--home needs a value: DIR."],
  ["list --home=", "--home needs a value: DIR."],
  ["call greet --args --yes", "--args needs a value: JSON."],
  ["call greet --yes=false", "--yes takes no value."],
  ["show", "show needs SET."],
  ["show a b", 'show does not expect "b".'],
])("%s is refused", (line, message) => {
  expect(() => parse(line)).toThrow(expect.objectContaining({ name: "UsageError", message }));
});

test("the format is found on a line that is otherwise wrong", () => {
  expect(requestedFormat(["nonsense", "--what", "--format", "json"])).toBe("json");
  expect(requestedFormat(["list", "--format", "yaml"])).toBe("table");
});

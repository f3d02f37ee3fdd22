import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { opened, planned, SHELLS, under } from "./tool-under-test.ts";

const BIG = (JSON as any).rawJSON("9007199254740993");

describe.each(SHELLS)("under %s", (shell) => {
  test("nothing is no word when bare, and an empty one when quoted", async () => {
    const subject = await under(shell).tool(`set -u; show a {{q}} "{{q}}" '{{q}}' \${x:-{{q}}} {{q}}#b 2{{q}}>&1`);
    for (const args of [{}, { q: null }, { q: "" }]) {
      expect(await subject.words(args)).toEqual(["a", "", "", "#b", "2"]);
    }
  });

  test("other types arrive as their JSON, and a large integer digit for digit", async () => {
    const subject = await under(shell).tool("show {{q}} '[{{q}}]'");
    for (const q of [0, false, BIG, [], ["it's", 2], { a: "b c" }]) {
      expect(await subject.words({ q })).toEqual([JSON.stringify(q), JSON.stringify([q])]);
    }
  });

  test("outside a JSON string a placeholder is a JSON value", async () => {
    const subject = await under(shell).tool(`show '{"v": {{q}}}' '{"v": '{{q}}'}'`, { q: { split: true } });
    for (const [q, json] of [
      [undefined, "null"],
      ['{"a": 1}', '{"a": 1}'],
      ['say "hi"', '"say \\"hi\\""'],
      ["", '""'],
    ]) {
      expect(await subject.words(q === undefined ? {} : { q })).toEqual([`{"v": ${json}}`, `{"v": ${json}}`]);
    }
  });

  test("split applies only where the shell takes a list of words", async () => {
    const command = `x={{q}}; export y={{q}}; show {{q}} "{{q}}" "$x" "$y" \${none:-{{q}}}`;
    const subject = await under(shell).tool(command, { q: { split: true } });
    const q = "a 'b  *'";
    expect(await subject.words({ q })).toEqual(["a", "b  *", q, q, q, "a", "b  *"]);
  });

  test("an echo of the author's own gets the value untouched", async () => {
    const subject = await under(shell).tool('echo() { show "$@"; }; echo {{q}}');
    expect(await subject.words({ q: "a\\nb" })).toEqual(["a\\nb"]);
  });
});

test("only the values that the command uses are exported, and all travel in a private file", async () => {
  const command = `: {{used}} {{#off}}{{large}}{{/off}} # {{large}}
    env | grep '^CRYSTAL_VALUE'; ls -l "$OPENCRABS_PARAMS" | cut -c 1-10; cp "$OPENCRABS_PARAMS" copy
    printf %s "$OPENCRABS_PARAMS" > where`;
  const { w, tool } = under("bash as sh");
  const args = { used: "yes", large: "x".repeat(3_000_000), big: BIG };
  const subject = await tool(command, { used: {}, large: {}, off: {}, big: { type: "integer" } });
  expect(await subject.text(args)).toBe("CRYSTAL_VALUE_1=yes\n-rw-------\n");
  expect(w.read("app/copy") === JSON.stringify(args)).toBe(true);
  expect(fs.existsSync(w.read("app/where"))).toBe(false);
});

test("stdin is the stdin template as text, or else empty", async () => {
  const { tool } = under("bash as sh");
  const subject = await tool("cat", { q: {}, n: {} }, { stdin: '{"q": "{{q}}"{{#n}}, {{n}}{{/n}}}' });
  expect(await subject.text({ q: 'a "b"\0' })).toBe('{"q": "a "b"\0"}');
  expect(await (await tool("cat")).text({ q: "a" })).toBe("");
});

test("a command runs in the workspace, as the host's own child, and is reported like an exec tool", async () => {
  const { w, tool } = under("bash as sh");
  const subject = await tool('pwd -P; echo "$PPID $CRYSTAL_TOOL_DIR"; printf {{q}} >&2; exit 3');
  expect(await subject.run({ q: "no" })).toEqual({
    failed: true,
    exitCode: 3,
    text: `exit 3\n${w.workspace}\n${process.pid} /home\n`,
    stderr: "no",
  });
});

test.each([
  ["show {{q}}", "a\0b", /"q" holds a NUL/],
  ["show {{q}}", "x".repeat(7_000_000), /"q".* too long/],
  ["show {{list}}", "it's", /"list" .*unbalanced quote/],
  ["show {{list}}", Array.from({ length: 5001 }, (_, index) => index).join(" "), /"list" has more than 5000 words/],
  ...["$(( {{q}} ))", '"$(( ${n:-{{q}}} ))"', "${x:1:{{q}}}", "${x[{{q}}]}", "$[{{q}}]", "; (( {{q}} ))"].flatMap(
    (word) =>
      ["1 + 1", "x", "", "-1", "1\n", null, true, [1]].map(
        (value) => [`show ${word}`, value, /"q" .*arithmetic/] as const,
      ),
  ),
])("a value that cannot be passed is invalid, and is named (%#)", async (command, value, why) => {
  const subject = await opened(command, { q: {}, list: { split: true } });
  expect(subject.check!({ q: value, list: value })).toMatch(why);
});

test("as many words as the limit allows all arrive", async () => {
  const subject = await under("bash as sh").tool("set -- {{q}}; echo $# ${5000}", {
    q: { type: "array", split: true },
  });
  expect(await subject.text({ q: Array.from({ length: 5000 }, (_, index) => index + 1) })).toBe("5000 5000\n");
});

test("arithmetic takes numbers and strings of digits", async () => {
  const subject = await under("bash as sh").tool("printf %s $(( {{q}} + 1 ))");
  for (const [q, sum] of [
    [-3, "-2"],
    ["41", "42"],
    [BIG, "9007199254740994"],
  ]) {
    expect(await subject.text({ q })).toBe(sum);
  }
});

test("null takes the default in a placeholder, while sections and $OPENCRABS_PARAMS still see it", async () => {
  const command = 'echo {{n}} {{#n}}section{{/n}}; cat - "$OPENCRABS_PARAMS"';
  const subject = await under("bash as sh").tool(command, { n: { type: "integer", default: 5 } }, { stdin: "<{{n}}>" });
  expect(await subject.text({ n: null })).toBe('5\n<5>{"n":null}');
});

test.each([
  ["no-such-program {{q}} | /no/such/filter", 2],
  ["cd src && echo {{q}} | cat; ./script", 0],
  ["export PATH=/opt/bin; no-such-program", 0],
  ["greet() { echo hi; }; greet", 0],
  ["command -v no-such-program && no-such-program", 0],
])("validation finds that %j lacks %i programs", async (command, count) => {
  const { plan, problems } = await planned(command);
  await (await plan.open({ workspaceRoot: "/", validating: true } as never)).close();
  expect(problems.filter(({ code }) => code === "missing-program")).toHaveLength(count);
});

import { execManifest } from "test-kit";
import { terminalIn } from "test-kit/terminal";
import { expect, test } from "vitest";
import { widthOf } from "../../src/output/width.ts";
import { scriptSet, setUp } from "../sets.ts";

// oxlint-disable-next-line no-control-regex -- they must not be printed
const RAW_CONTROL = /[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]/;
const SLY = "aa\u001b[2J\u009b\u202e\rbb";

test.each([
  { args: ["frobnicate"], code: "usage" },
  { args: ["show", "nowhere"], code: "not-found" },
])("under JSON, the error of $args is the one document", async ({ args, code }) => {
  const { document, ...rest } = await setUp().built.json(args);
  expect(rest).toMatchObject({ code: 2, stderr: "" });
  expect(document).toEqual({ error: expect.any(String), notes: [{ level: "error", code, message: document.error }] });
});

test("an unreadable config.json is exit 2, located once, with no stack trace", async () => {
  const { w, built: cli } = setUp();
  w.config('{\n  "externalTools": flase\n}');
  const { code, stdout, stderr } = await cli.run(["list"]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr.match(/config\.json:2/g)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("a result far larger than a pipe holds arrives whole", async () => {
  const { w, built: cli } = setUp();
  const description = "x".repeat(2_000_000);
  scriptSet(w, "wordy", "true", { description });
  expect((await cli.json(["show", "wordy"])).document.tools[0].description).toHaveLength(description.length);
});

test("a closed pipe is no error", async () => {
  const { child, done } = setUp().cli.start(["--help"]);
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 0, stderr: "" });
});

test.each(["table", "text", "json"])("a manifest's control characters are spelled out under %s", async (format) => {
  const { w, cli } = setUp();
  w.set("project", "sly", execManifest(["true", SLY], { [SLY]: { description: SLY } }, { description: SLY }));
  w.set("home", "refused", { runner: SLY });
  for (const command of [["list"], ["catalog"], ["show", "sly"], ["trust"]]) {
    const { stdout, stderr } = await cli.run([...command, "--format", format]);
    expect(stdout + stderr).toMatch(/aa\\+u001b\[2/);
    expect(stdout + stderr).not.toMatch(RAW_CONTROL);
  }
});

test("on a terminal, so are a tool's", async () => {
  const { w } = setUp();
  scriptSet(w, "sly", "printf 'aa\\033]0;title\\007bb'");
  expect((await terminalIn(w, ["call", "sly", "--yes"]).done).raw).toContain("aa\\u001b]0;title\\u0007bb\r\n");
});

test("tables wrap to 80 columns and lose nothing, wide characters too", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "x".repeat(64), "true", { description: `${"部署".repeat(50)} 🚀🚀 e\u0301` });
  for (const command of [["list"], ["catalog"], ["show", "x".repeat(64)]]) {
    const { stdout } = await cli.run(command);
    expect(stdout.split("\n").filter((line) => widthOf(line) > 80)).toEqual([]);
    if (command[0] !== "list") expect(stdout.match(/署/g)).toHaveLength(50);
  }
});

test("a terminal gets colour unless NO_COLOR is set", async () => {
  const { w } = setUp();
  scriptSet(w, "deploy", "true");
  expect((await terminalIn(w, ["list"]).done).raw).toContain("\u001b[32mactive");
  expect((await terminalIn(w, ["list"], { env: { NO_COLOR: "1" } }).done).raw).not.toContain("\u001b");
});

test.each([
  { name: "short", lead: '\t"注": 1, ' },
  { name: "very long", lead: `"注": "${"wide 部署 ".repeat(500)}", ` },
])("on a terminal, a note quotes a $name line with a caret under the fault", async ({ lead }) => {
  const { w } = setUp();
  w.set("home", "garbled", `{\n${lead}"stdin": oops, "more": "${"z".repeat(200)}"\n}`);
  const lines = (await terminalIn(w, ["validate"]).done).text.split("\n");
  const at = lines.findIndex((line) => line.startsWith("  2 │ "));
  const [quoted = "", caret = ""] = lines.slice(at);
  expect(widthOf(quoted)).toBeLessThanOrEqual(80);
  expect(caret.indexOf("^")).toBe(widthOf(quoted.slice(0, quoted.indexOf("oops"))));
});

test("a long call shows progress on a terminal, and erases it before the result", async () => {
  const { w } = setUp();
  scriptSet(w, "slow", "while [ ! -e go ]; do sleep 0.05; done; echo finished");
  const terminal = terminalIn(w, ["call", "slow", "--yes"]);
  await terminal.waitFor("Calling slow");
  w.write("app/go", "");
  expect((await terminal.done).raw).toContain("\r\u001b[2Kfinished");
});

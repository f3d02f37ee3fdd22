import { readFileSync } from "node:fs";
import { isRunning, until } from "test-kit";
import { expect, test } from "vitest";
import { scriptSet, setUp } from "../sets.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";

test.each([
  { status: "success", code: 0, body: "true", args: ["--yes"] },
  { status: "failure", code: 1, body: "exit 7", args: ["--yes"] },
  { status: "timeout", code: 1, body: "exec sleep 60", args: ["--yes"], timeoutSeconds: 1 },
  { status: "invalid", code: 2, body: "true", args: ["--yes", "count=many"] },
  { status: "invalid", code: 2, body: "true", args: ["--yes", "--args", "{ not json"] },
  { status: "denied", code: 4, body: "true", args: [] },
])("a call that ends as $status exits $code", async ({ status, code, body, args, timeoutSeconds }) => {
  const { w, built: cli } = setUp();
  scriptSet(w, "probe", body, { properties: { count: { type: "integer" } }, timeoutSeconds });
  const result = await cli.json(["call", "probe", ...args]);
  expect(result).toMatchObject({ code, stderr: "", document: { status } });
  expect(Object.keys(result.document)).toEqual(["status", "text", "images", "truncated", "notes"]);
});

test("a pipe gets the tool's text exactly, however long, with its own set's notes apart and no other's", async () => {
  const { w, built: cli } = setUp();
  scriptSet(w, "raw", "printf '\\033[1m'; head -c 99000 /dev/zero | tr '\\0' x", { aproval: "ask" });
  w.set("home", "garbled", "{");
  const { code, stdout, stderr } = await cli.run(["call", "raw", "--yes"]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: `\u001b[1m${"x".repeat(99_000)}` });
  expect(stderr).toMatch(/^[^\n]*raw\/tools\.json:\d+:\d+: warning: aproval[^\n]*\n$/);
});

test("long integers keep their digits, from stdin and from a pair", async () => {
  const { w, built: cli } = setUp();
  scriptSet(w, "echo", "cat", { properties: { a: { type: "integer" }, b: { type: "integer" } } });
  const input = '\uFEFF{"a": 9007199254740993}';
  const { stdout } = await cli.run(["call", "echo", "--args", "-", "b=18446744073709551617", "--yes"], { input });
  expect(stdout.trim()).toBe('{"a":9007199254740993,"b":18446744073709551617}');
});

test("a mistyped tool gets the nearest name", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "greet", "true");
  expect(await cli.run(["call", "gret"])).toMatchObject({ code: 2, stdout: expect.stringContaining('"greet"') });
});

test("a mistyped key is passed on, with a warning that names the nearest", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "echo", "cat", { properties: { dryRun: { type: "boolean" } } });
  const { code, stderr } = await cli.run(["call", "echo", "dryrun=true", "unrelated=1", "--yes"]);
  expect({ code, stderr }).toEqual({
    code: 0,
    stderr: 'echo: warning: The schema has no property "dryrun". Did you mean "dryRun"?\n',
  });
});

test("images are saved and their paths printed, unless the format is JSON or the model takes only text", async () => {
  const { w, cli } = setUp();
  const images = [{ mimeType: "image/png", base64: PNG }];
  scriptSet(w, "draw", `echo '${JSON.stringify({ text: "A dot", images })}'`, { output: "content" });

  const [text, file = ""] = (await cli.run(["call", "draw", "--yes"])).stdout.split("\n");
  expect(text).toBe("A dot");
  expect(file).toMatch(/\.png$/);
  expect(readFileSync(file, "base64")).toBe(PNG);
  expect((await cli.json(["call", "draw", "--yes"])).document.images).toEqual(images);
  expect((await cli.json(["call", "draw", "--yes", "--no-images"])).document.images).toEqual([]);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s cancels the call, which is still printed and logged", async (signal) => {
  const { w, cli } = setUp();
  scriptSet(w, "endless", "echo $$ > started; mv started pid; exec sleep 60");
  const { child, done } = cli.start(["call", "endless", "--yes", "--format", "json"]);
  await until(() => w.exists("app/pid"));
  child.kill(signal);

  const { code, stdout } = await done;
  expect([code, JSON.parse(stdout).status]).toEqual([130, "cancelled"]);
  expect(isRunning(Number(w.read("app/pid")))).toBe(false);
  expect((await cli.json(["log"])).document.calls).toMatchObject([{ status: "cancelled" }]);
});

test("a log that cannot be written is a note inside the call's document", async () => {
  const { w, cli } = setUp();
  scriptSet(w, "probe", "true");
  w.write("user/.crystal/logs", "in the way");
  expect(await cli.json(["call", "probe", "--yes"])).toMatchObject({
    code: 0,
    stderr: "",
    document: { notes: [{ level: "warning" }] },
  });
});

test("explain gives the decision, exits 0 whatever it is, and neither runs nor logs the call", async () => {
  const { w, cli, built } = setUp();
  scriptSet(w, "probe", ": > ran", { properties: { file: { type: "string" } }, pathArguments: ["file"] });
  const { code, document } = await cli.json(["explain", "probe", "file=../notes.txt"]);
  expect({ code, ...document }).toEqual({
    code: 0,
    rules: [],
    nearMisses: [],
    risk: "write",
    authority: "outsideWorkspace",
    requirePrompt: false,
    decision: "ask",
    scopes: ["once"],
    reasons: expect.arrayContaining([expect.stringContaining("outside")]),
    arguments: { file: w.at("notes.txt") },
    notes: [],
  });
  expect((await cli.run(["explain", "probe", "--approval", "full"])).stdout).toMatch(/^Decision +pass$/m);
  expect(await built.json(["explain", "nothing"])).toMatchObject({ code: 2, document: { status: "invalid" } });
  expect([w.exists("app/ran"), w.exists("user/.crystal/logs")]).toEqual([false, false]);
});

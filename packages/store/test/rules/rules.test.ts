import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { resolvePlaces } from "@crystal-tools/store";
import { openRulesRegistry, type RuleSubject, Rules, type RulesOptions } from "@crystal-tools/store/rules";
import { type World, world } from "test-kit";
import { expect, test, vi } from "vitest";

const HOME = "user/.crystal/rules.json";
const PROJECT = "app/.crystal/rules.json";
const DEPLOY: RuleSubject = {
  name: "deploy",
  set: "deploy",
  readOnly: false,
  confined: false,
  schema: {
    allOf: [{ properties: { word: {}, channel: { $ref: "#/$defs/channel" } } }],
    $defs: { channel: { default: "stable" } },
  },
};
const rule = (decision: string, more = {}) => ({ id: decision, tool: "deploy", decision, ...more });

function rulesIn(w: Pick<World, "home" | "workspace">, options?: RulesOptions) {
  const rules = new Rules(resolvePlaces(w), options);
  async function judge(args = {}, more = {}) {
    await rules.refresh();
    return rules.judge(DEPLOY, { caller: "ada", arguments: args, paths: [], ...more });
  }
  return { rules, judge };
}

test.each([
  [{ minimum: 100 }, 100, ["allow", "deny"]],
  [{ minimum: 100 }, 99, []],
  [{ pattern: "^DROP" }, ["DROP a", "SELECT"], ["deny"]],
  [{ pattern: "^DROP" }, ["SELECT"], []],
  [{ pattern: "^DROP" }, ["DROP a", null], ["deny"]],
  [{ minItems: 2 }, ["a", "b"], ["allow", "deny"]],
  [{ minItems: 2 }, ["a"], []],
  [{ type: ["array", "null"], minItems: 2 }, ["a", "b"], ["allow", "deny"]],
  [{ $ref: "#/$defs/a", $defs: { a: { const: "a" } } }, "a", ["allow", "deny"]],
  [{ $ref: "#/$defs/a", $defs: { a: { const: "a" } } }, "b", []],
  [{ $schema: "http://json-schema.org/draft-07/schema#", items: [{ const: 1 }] }, [2], []],
])("the schema %j and the value %j match %j", async (schema, word, ids) => {
  const w = world();
  w.write(HOME, { rules: ["allow", "deny"].map((decision) => rule(decision, { when: { word: { schema } } })) });
  expect(await rulesIn(w).judge({ word })).toMatchObject({ ids, failedClosed: false });
});

test("each item of an array may match another choice, and a default is found through references", async () => {
  const w = world();
  const choices = ["a", { schema: { const: "b" } }, { schema: { const: "c" } }];
  w.write(HOME, { rules: [rule("allow", { when: { word: choices } }), rule("ask", { when: { channel: "stable" } })] });
  const { judge } = rulesIn(w);
  expect((await judge({ word: ["c", "a", "b"] })).ids).toEqual(["allow", "ask"]);
  expect((await judge({ word: ["a", "d"], channel: "beta" })).ids).toEqual([]);
});

test("a default in a branch of the schema counts for a deny", async () => {
  const w = world();
  w.write(HOME, { rules: [rule("deny", { when: { word: "prod" } })] });
  const { rules } = rulesIn(w);
  await rules.refresh();
  const schema = { properties: { word: { anyOf: [{ type: "string", default: "prod" }, { type: "null" }] } } };
  expect((await rules.judge({ ...DEPLOY, schema }, { caller: "ada", arguments: {}, paths: [] })).ids).toEqual(["deny"]);
});

test("calls that run in a scratch workspace find the real one protected too", async () => {
  const w = world();
  w.write(PROJECT, { protectedPaths: ["keys/**"] });
  const { rules } = rulesIn(w, { globRoot: "/scratch" });
  await rules.refresh();
  const files = ["/scratch/keys/a", `${w.workspace}/keys/a`, `${w.workspace}/docs/a`];
  expect(files.map(rules.isProtected)).toEqual([true, true, false]);
});

test("a file that appears, changes at the same size, breaks and goes is followed", async () => {
  const w = world();
  const onChange = vi.fn();
  const { rules, judge } = rulesIn(w, { onChange });
  expect((await judge()).decision).toBeUndefined();
  for (const word of ["a", "b"]) {
    w.write(HOME, { rules: [rule("deny", { when: { word } })], protectedPaths: ["keys/**"] });
    expect((await judge({ word })).decision).toBe("deny");
  }
  await judge();
  expect(onChange).toHaveBeenCalledTimes(2);

  w.write(HOME, '{\n"rules": [');
  expect(await judge()).toMatchObject({ decision: "deny", failedClosed: true });
  expect(rules.refusal(DEPLOY, "ada")?.reasons[1]).toContain(`${w.at(HOME)}:2: `);
  expect([rules.hides(DEPLOY, "ada"), rules.isProtected(w.at("app/keys/a"))]).toEqual([false, true]);

  fs.rmSync(w.at(HOME));
  expect([(await judge()).decision, rules.isProtected(w.at("app/keys/a"))]).toEqual([undefined, false]);
});

test.each<[string, (w: World) => unknown]>([
  ["a link to nothing", (w) => w.link(PROJECT, "gone.json")],
  ["a loop of links", (w) => w.link(PROJECT, "rules.json")],
  ["a folder", (w) => w.write(`${PROJECT}/inner`, "")],
  ["a FIFO", (w) => execFileSync("mkfifo", [w.at(HOME)])],
])("%s in the file's place denies every call", async (_, make) => {
  const w = world();
  make(w);
  expect(await rulesIn(w).judge()).toMatchObject({ decision: "deny", failedClosed: true });
});

test("a project's allow counts while its file is as it was trusted, in a worktree too", async () => {
  const w = world();
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: w.workspace,
      env: { PATH: process.env.PATH, HOME: w.user },
      stdio: "ignore",
    });
  w.write(PROJECT, { rules: [rule("allow")] });
  for (const args of ["init", "add .", "commit -m rules", "worktree add ../branch"]) git(...args.split(" "));
  fs.cpSync(w.at("app/.crystal"), w.at("copy/.crystal"), { recursive: true });
  const judges = ["app", "branch", "copy"].map((name) => rulesIn({ ...w, workspace: w.at(name) }).judge);
  const decisions = () => Promise.all(judges.map(async (judge) => (await judge()).decision ?? "none"));
  const registry = openRulesRegistry(resolvePlaces(w));

  expect((await rulesIn(w).judge()).remarks).toEqual([expect.stringContaining("rules.json is not trusted")]);
  expect(await registry.trust()).toMatchObject({ text: w.read(PROJECT), rules: [{ active: true }] });
  expect(await decisions()).toEqual(["allow", "allow", "none"]);
  expect((await rulesIn(w).judge({}, { isTrusted: async () => false })).decision).toBeUndefined();
  w.write(PROJECT, `${w.read(PROJECT)}\n`);
  expect(await decisions()).toEqual(["none", "allow", "none"]);
  expect([await registry.revokeTrust(), await registry.revokeTrust()]).toEqual([true, false]);
  expect(await decisions()).toEqual(["none", "none", "none"]);
});

test("a missing or broken file is not trusted", async () => {
  const w = world();
  const registry = openRulesRegistry(resolvePlaces(w));
  await expect(registry.trust()).rejects.toMatchObject({ code: "not-found" });
  w.write(PROJECT, { rules: [{ id: "a" }] });
  await expect(registry.trust()).rejects.toMatchObject({ code: "not-changed", notes: [{ line: 3 }] });
  expect(fs.readdirSync(w.home)).toEqual([]);
});

test("validation locates a misfit and a rule that matches nothing", async () => {
  const w = world();
  const lines = [rule("deny", { when: { wort: 1 } }), rule("ask", { tool: "deplyo" }), rule("allow")];
  w.write(HOME, `{ "rules": [\n${lines.map((line) => JSON.stringify(line)).join(",\n")}] }`);
  expect(await rulesIn(w).rules.validate([DEPLOY])).toMatchObject([
    { level: "error", line: 2, message: expect.stringContaining('Did you mean "word"?') },
    { level: "warning", line: 3, message: expect.stringContaining('Did you mean "deploy"?') },
  ]);
  expect(await rulesIn(w).rules.validate([DEPLOY], [{ name: "deplyo", set: "untrusted" }])).toHaveLength(1);
});

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { resolvePlaces } from "@crystal-tools/store";
import { rulesRequireSandbox } from "@crystal-tools/store/internal";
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

/** Cuts short the second for which a file that has gone is awaited. */
function speedUpClock() {
  const now = performance.now.bind(performance);
  const start = now();
  vi.spyOn(performance, "now").mockImplementation(() => start + (now() - start) * 50);
}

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
  speedUpClock();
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
  speedUpClock();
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
  w.write(PROJECT, { rules: [rule("allow", { tool: "*" })] });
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

const SAVES: Record<string, (file: string) => void> = {
  "moved away": (file) => fs.renameSync(file, `${file}~`),
  emptied: (file) => fs.truncateSync(file),
};

test.each(Object.entries(SAVES))("calls wait for a file that was %s to be saved, at each save", async (_, start) => {
  const w = world();
  const save = () => w.write(PROJECT, { rules: [rule("deny")] });
  save();
  const { rules, judge } = rulesIn(w);
  await judge();
  for (const _ of [1, 2]) {
    start(w.at(PROJECT));
    const running = judge();
    const justStarted = rulesIn(w).judge();
    await pause(60);
    expect(rules.hides(DEPLOY, "ada")).toBe(true);
    save();
    for (const verdict of [running, justStarted]) expect(await verdict).toMatchObject({ ids: ["deny"] });
  }
});

test("a command that starts in mid-save still finds that the sandbox is required", async () => {
  const w = world();
  w.write(PROJECT, { require: { sandbox: true } });
  const editor = spawn("sh", ["-c", 'mv "$0" "$0~"; echo; sleep 0.1; mv "$0~" "$0"', w.at(PROJECT)]);
  await once(editor.stdout, "data");
  expect(rulesRequireSandbox(resolvePlaces(w))).toBe(true);
});

test("validation points out a glob that is written as plain text", async () => {
  const w = world();
  w.write(HOME, { rules: [rule("deny", { when: { word: "src/**", channel: "*" } })] });
  expect(await rulesIn(w).rules.validate([{ ...DEPLOY, pathArguments: ["word"] }])).toMatchObject([
    { level: "warning", line: expect.any(Number), message: expect.stringContaining('{ "glob": "src/**" }') },
  ]);
});

test("a load in mid-save knows from the last one that the file was there", async () => {
  const w = world();
  w.write(PROJECT, { rules: [rule("deny")] });
  const { rules: earlier } = rulesIn(w);
  await earlier.refresh();
  fs.rmSync(w.at(PROJECT));
  const rules = new Rules(resolvePlaces(w), {}, earlier);
  const loaded = rules.refresh();
  await pause(60);
  w.write(PROJECT, { rules: [rule("deny")] });
  await loaded;
  expect(rules.hides(DEPLOY, "ada")).toBe(true);
});

test.each([
  ['{ "require": { "sandbox": true } }', true],
  ['{ "Require": { "Sandbox": true }, }', true],
  ['{ "require": { "sandbox": "yes" } }', true],
  ['{ "require": { "sandox": true } }', true],
  ['{ "requires": { "sandbox": true } }', true],
  ['{ "require": { "sandbox": true }, "rules": [', true],
  ['{ "require": { "sandbox": false } }', false],
  ['{ "protectedPaths": ["sandbox/**"] }', false],
  ['{ "rules": [', false],
])("%s requires the sandbox: %s", async (text, isRequired) => {
  const w = world();
  w.write(PROJECT, text);
  const { rules } = rulesIn(w);
  await rules.refresh();
  expect(rules.requiresSandbox).toBe(isRequired);
});

test("trust holds through a change that lets no more calls through, and lapses with any other", async () => {
  const w = world();
  const allow = rule("allow", { when: { word: "a", channel: null } });
  const deny = rule("deny", { when: { word: "b" } });
  const trusted = { require: { logDetails: true }, rules: [allow, deny], protectedPaths: ["keys"] };
  w.write(PROJECT, trusted);
  await openRulesRegistry(resolvePlaces(w)).trust();
  const { judge } = rulesIn(w);
  async function holds(change: object) {
    w.write(PROJECT, `// A comment.\n${JSON.stringify({ ...trusted, ...change })}`);
    return (await judge({ word: "a" })).decision === "allow";
  }

  for (const change of [
    { rules: [deny, { ...allow, reason: "Safe.", tool: ["deploy"], when: { channel: null, word: "a" } }] },
    { rules: [allow, deny, rule("ask", { when: { word: "c" } })], tests: [{ tool: "deploy", expect: "ask" }] },
    { protectedPaths: ["more", "keys"], require: { logDetails: true, version: "0.1.0" } },
  ]) {
    expect(await holds(change), JSON.stringify(change)).toBe(true);
  }
  for (const change of [
    { rules: [allow] },
    { rules: [allow, { ...deny, unless: { caller: "bob" } }] },
    { rules: [allow, { ...deny, decision: "ask" }] },
    { rules: [allow, deny, { ...allow, id: "more", tool: "*" }] },
    { rules: [{ ...allow, when: { word: "a" } }, deny] },
    { protectedPaths: [] },
    { require: { logDetails: false } },
  ]) {
    expect(await holds(change), JSON.stringify(change)).toBe(false);
  }

  const [copy = ""] = fs.readdirSync(`${w.home}/trusted`);
  fs.copyFileSync(w.at(PROJECT), `${w.home}/trusted/${copy}`);
  expect((await rulesIn(w).judge({ word: "a" })).decision).toBeUndefined();
});

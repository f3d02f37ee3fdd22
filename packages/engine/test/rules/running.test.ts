import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { httpSetRunner } from "@crystal-tools/runner-http";
import { moduleRunner } from "@crystal-tools/runner-module";
import { shellRunner } from "@crystal-tools/runner-shell";
import { type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { hasSandbox } from "test-kit/sandbox";
import { expect, test } from "vitest";

const RULES = "app/.crystal/rules.json";
const runners = [execRunner(), shellRunner(), httpSetRunner(), moduleRunner()];
const execSet = (command: string[], more = {}) => ({
  runner: "exec",
  description: "A tool.",
  schema: { type: "object", properties: { word: { type: "string" } } },
  command,
  ...more,
});
const registryIn = (w: World) => openRegistry({ home: w.home, workspace: w.workspace, runners });

test.skipIf(!hasSandbox)("a running host obeys require from its next call, and again once it is gone", async () => {
  const w = world();
  w.write("user/.crystal/tools/peek/tools.json", execSet(["cat", w.write("diary.txt", "Dear diary")]));
  const records: unknown[] = [];
  const onCall = (event: any) => event.record && records.push([event.record.confinement, event.record.arguments?.word]);
  const host = await hostIn(w, { runners, approval: "full", onCall });
  const peek = async (word: string) => (await host.call({ name: "peek", arguments: { word } })).text.includes("Dear");
  const waiting = await host.prepare({ name: "peek" });

  w.write(RULES, { require: { sandbox: true, logDetails: true } });
  await pause(150);
  expect(await waiting.finish()).toMatchObject({ status: "denied", text: expect.stringContaining("sandbox") });
  expect(await Promise.all([peek("a"), peek("a")])).toEqual([false, false]);
  expect((await (await registryIn(w)).set("peek")).confinement).toBe("sandbox");
  w.write(RULES, {});
  expect(await peek("b")).toBe(true);
  expect(records.slice(1)).toEqual([
    ["sandbox", "a"],
    ["sandbox", "a"],
    ["none", undefined],
  ]);
});

test("if the tools cannot be loaded again in the sandbox, none runs outside it", async () => {
  const w = world();
  w.write("user/.crystal/tools/mark/tools.json", execSet(["touch", w.at("marked")]));
  const host = await hostIn(w, { runners, approval: "full" });
  w.write("user/.crystal/config.json", "{");
  w.write(RULES, { require: { sandbox: true } });
  expect(await host.call({ name: "mark" })).toMatchObject({
    status: "denied",
    text: expect.stringContaining("config.json"),
  });
  expect(fs.existsSync(w.at("marked"))).toBe(false);
});

test("a reload in mid-save keeps the rules", async () => {
  const w = world();
  const save = () => w.write(RULES, { rules: [{ id: "never", decision: "deny" }] });
  w.write("user/.crystal/tools/a/tools.json", execSet(["true"]));
  save();
  const host = await hostIn(w, { runners, approval: "full" });
  fs.rmSync(w.at(RULES));
  const called = host.reload().then(() => host.call({ name: "a" }));
  await pause(150);
  save();
  expect((await called).status).toBe("denied");
});

test("whatever keeps a section counts as true for a deny, in a command and in a request", async () => {
  const w = world();
  const command = "echo push {{#force}}--force{{/force}}";
  const entry = (name: string) =>
    `[[tools]]\nname = "${name}"\ndescription = "A."\nexecutor = "shell"\ncommand = "${command}"\n`;
  w.write(
    "user/.crystal/tools.toml",
    `${entry("push")}${entry("typed")}params = [{ name = "force", type = "string" }]\n`,
  );
  const schema = { type: "object", properties: { force: {} } };
  const put = { name: "put", description: "A.", schema, method: "GET", path: "/a{{#force}}?force{{/force}}" };
  w.write("user/.crystal/tools/api/tools.json", { runner: "http", baseUrl: "https://api.example", tools: [put] });
  w.write(RULES, { rules: [{ id: "no-force", when: { force: true }, decision: "deny" }] });
  const host = await hostIn(w, { runners, approval: "full" });

  // Only a parameter with no type takes the text "false" for false. A string is repaired into that text.
  for (const [name, falses] of Object.entries({
    push: ["pass", "pass"],
    put: ["pass", "deny"],
    typed: ["deny", "deny"],
  })) {
    const decide = async (force: unknown) => ((await host.prepare({ name, arguments: { force } })) as any).decision;
    expect(await Array.fromAsync([true, "no", "0", false, "false"], decide)).toEqual([
      "deny",
      "deny",
      "deny",
      ...falses,
    ]);
  }
  for (const force of [false, "false"]) {
    expect((await host.call({ name: "push", arguments: { force } })).text.trim()).toBe("push");
  }
});

test("an exception neither offers nor excuses a tool of a project set until that is trusted", async () => {
  const w = world();
  w.write("app/.crystal/tools/look/tools.json", execSet(["true"], { readOnly: true }));
  w.write(RULES, { rules: [{ id: "looking", decision: "deny", unless: { readOnly: true } }] });
  const host = await hostIn(w, { runners, approval: "full" });
  const state = async () => [host.catalog().map(({ name }) => name), (await host.call({ name: "look" })).status];
  expect(await state()).toEqual([[], "denied"]);
  await (await registryIn(w)).trust([]);
  await host.reload();
  expect(await state()).toEqual([["look"], "success"]);
});

test("a call of a tool whose trust has lapsed says so, before any rule", async () => {
  const w = world();
  w.write("app/.crystal/tools/ship/tools.json", execSet(["true"]));
  w.write("app/.crystal/tools/words/tools.json", { runner: "module", entry: "index.mjs" });
  w.write(
    "app/.crystal/tools/words/index.mjs",
    'export default { name: "count", description: "A.", schema: {}, invoke: () => "" };',
  );
  w.write(RULES, { rules: [{ id: "never", tool: "ship", decision: "deny" }] });
  await (await registryIn(w)).trust([]);
  const running = await hostIn(w, { runners: [execRunner()], projectSets: "trusted" });
  for (const set of ["ship", "words"]) w.write(`app/.crystal/tools/${set}/more.txt`, "");

  const fresh = await hostIn(w, { runners, projectSets: "trusted" });
  const lapse = (set: string) => expect.stringMatching(new RegExp(`has changed.*trust ${set}$`));
  expect(await fresh.call({ name: "ship" })).toMatchObject({ status: "invalid", text: lapse("ship") });
  expect(await fresh.call({ name: "count" })).toMatchObject({ status: "invalid", text: lapse("words") });
  expect((await fresh.call({ name: "unheard_of" })).text).toContain("no tool named");
  expect(await running.call({ name: "ship" })).toMatchObject({ text: lapse("ship") });
});

test("validate warns of a project's config.json", async () => {
  const w = world();
  const file = w.write("app/.crystal/config.json", {});
  expect(await (await registryIn(w)).validate([])).toMatchObject([{ level: "warning", file }]);
});

test("the question and the denial say when an allow lacks only trust", async () => {
  const w = world();
  w.write("user/.crystal/tools/deploy/tools.json", execSet(["true"]));
  w.write(RULES, { rules: [{ id: "staging", when: { word: "staging" }, decision: "allow" }] });
  const host = await hostIn(w, { runners });
  const prepared: any = await host.prepare({ name: "deploy", arguments: { word: "staging" } });
  expect(prepared.request.warnings).toEqual([expect.stringContaining("trust --rules")]);
  expect((await prepared.finish()).text.match(/trust --rules/g)).toHaveLength(1);
});

import fs from "node:fs";
import { environmentOf } from "@crystal-tools/contract/runner";
import { openRegistry } from "@crystal-tools/host";
import { shellRunner } from "@crystal-tools/runner-shell";
import { type World, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool } from "test-kit/stage";
import { expect, test } from "vitest";

const MANIFEST = "user/.crystal/tools/deploy/tools.json";

async function setUp(w: World) {
  const { runners, install } = stage(w);
  install("home", "dump", [tool("dump", { invoke: (_, context) => ({ data: "TOKEN" in environmentOf(context) }) })]);
  const env = { TOKEN: "made-up-token" };
  const host = await hostIn(w, { runners: [...runners, shellRunner()], env, approval: "full" });
  return async () => (await host.reload(), (await host.call({ name: "dump" })).data);
}

test("a set keeps its secrets while its manifest is broken, empty or being saved, until it gives them up", async () => {
  const w = world();
  const isShared = await setUp(w);
  w.write(MANIFEST, '{ "runner": "staged", "secrets": "TOKEN"');
  expect(await isShared()).toBe(false);
  w.write(MANIFEST, "");
  expect(await isShared()).toBe(false);
  fs.rmSync(w.at(MANIFEST));
  expect(await isShared()).toBe(false);
  w.write(MANIFEST, { runner: "staged", secrets: ["TOKEN"], enabled: false });
  expect(await isShared()).toBe(true);
});

test.for([
  { tools: [{ name: "deploy", secrets: ["TOKEN"] }] },
  { tools: { deploy: { Secrets: { TOKEN: {} } } } },
  { secrets: ["$TOKEN"] },
  { secrets: ["{{env.TOKEN}}"] },
  { secrets: ["OTHER,TOKEN"] },
  { secrets: { KEY: { from: "{{env.TOKEN}}" } } },
])("the slip %j still keeps the secret from other sets", async (slip) => {
  const w = world();
  const isShared = await setUp(w);
  w.write(MANIFEST, { runner: "staged", ...slip });
  expect(await isShared()).toBe(false);
});

test("a trusted set whose manifest was emptied keeps its secrets in a host that never read it", async () => {
  const w = world();
  w.set("project", "deploy", { runner: "staged", secrets: ["TOKEN"] });
  await (await openRegistry({ ...w, runners: stage(w).runners })).trust(["deploy"]);
  w.write("app/.crystal/tools/deploy/tools.json", "");
  expect(await (await setUp(w))()).toBe(false);
});

test("so does a tools.toml that does not parse, but not a project set that was never trusted", async () => {
  const w = world();
  w.set("project", "cloned", '{ "secrets": ["TOKEN"]');
  const isShared = await setUp(w);
  expect(await isShared()).toBe(true);
  w.toml('[[tools]\nsecrets = ["TOKEN"]');
  expect(await isShared()).toBe(false);
});

test("a set keeps its secrets while its folder cannot be listed", async () => {
  const w = world();
  w.set("project", "deploy", { runner: "staged", secrets: ["TOKEN"] });
  w.write("user/.crystal/tool-trust.json", {
    version: 1,
    trust: [{ workspace: w.workspace, set: "deploy", digest: null }],
  });
  const isShared = await setUp(w);
  const tree = w.at("app/.crystal/tools");
  fs.rmSync(tree, { recursive: true });
  // A loop of links stops root too, as a closed folder would not.
  fs.symlinkSync(tree, tree);
  expect(await isShared()).toBe(false);
  fs.rmSync(tree);
  expect(await isShared()).toBe(true);
});

test("a project set keeps its secrets while nobody can tell whether it is trusted", async () => {
  const w = world();
  w.set("project", "deploy", { runner: "staged", secrets: ["TOKEN"] });
  w.write("user/.crystal/tool-trust.json", "{");
  const isShared = await setUp(w);
  expect(await isShared()).toBe(false);
  fs.rmSync(w.at("user/.crystal/tool-trust.json"));
  expect(await isShared()).toBe(true);
});

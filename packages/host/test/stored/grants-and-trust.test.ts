import fs from "node:fs";
import { type DecidedCall, type HostOptions, openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { moduleRunner } from "@crystal-tools/runner-module";
import { execManifest, until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { namesIn, scriptedOperator, stage, tool } from "test-kit/stage";
import { describe, expect, test, vi } from "vitest";

async function projectSet(options: Partial<HostOptions> = {}) {
  const w = world();
  const runners = [execRunner()];
  const directory = w.set("project", "kit", execManifest([".venv/run"]), {
    ".venv/run": "#!/bin/sh\n",
    "lib/a": "one",
  });
  w.link(`${directory}/shared`, w.write("app/shared/b", "one").replace(/.b$/, ""));
  const registry = await openRegistry({ ...w, runners });
  await registry.trust([]);
  const host = await hostIn(w, { runners, ...options });
  const status = async () => (await host.call({ name: "kit" })).status;
  return {
    w,
    host,
    registry,
    status,
    write: (file: string, text: string) => w.write(`${directory}/${file}`, text),
    directory,
  };
}

describe.each([
  ["a grant", {}],
  ["trust", { projectSets: "trusted", approval: "full" }],
] as const)("in a running host, %s", (_, options) => {
  test.each([
    ["lib/a", "two", "denied"],
    ["lib/new", "", "denied"],
    ["shared/b", "two", "denied"],
    [".venv/run", "#!/bin/sh\n:", "denied"],
    ["lib/a", "one", "success"],
    [".venv/other", "", "success"],
    ["lib/node_modules/a", "", "success"],
    ["lib/__pycache__/a", "", "success"],
  ])("after %s is written as %j gives %s", async (file, text, expected) => {
    const { host, status, write } = await projectSet(options);
    await host.grant("kit");
    expect(await status()).toBe("success");
    write(file, text);
    expect(await status()).toBe(expected);
  });
});

test("a session grant lapses with the set too", async () => {
  const { status, write } = await projectSet(scriptedOperator("session"));
  expect([await status(), await status()]).toEqual(["success", "success"]);
  write("lib/a", "two");
  expect(await status()).toBe("denied");
});

test("a grant covers the files as they were when a front end put the question", async () => {
  const { host, status, write } = await projectSet();
  const prepared = (await host.prepare({ name: "kit" })) as DecidedCall;
  expect(await prepared.needsOperator()).toBe(true);
  write("lib/a", "two");
  await prepared.finish({ operator: () => "persistent" });
  expect(await status()).toBe("denied");
});

test("a grant lapses when a file that the command names appears in a folder that is left out", async () => {
  const w = world();
  const directory = w.set("project", "kit", execManifest(["true", "./node_modules/main.js"]));
  const host = await hostIn(w, { runners: [execRunner()] });
  await host.grant("kit");
  expect((await host.call({ name: "kit" })).status).toBe("success");
  w.write(`${directory}/node_modules/main.js`, "");
  expect((await host.call({ name: "kit" })).status).toBe("denied");
});

test("a watching host sees renewed trust in a set that has gained an import", async () => {
  const w = world();
  const runners = [moduleRunner()];
  const code = `import { defineTool } from "@crystal-tools/contract";
    export default defineTool({ name: "kit", description: "A tool.", schema: { type: "object" }, invoke: () => "" });`;
  const directory = w.set("project", "kit", { runner: "module", entry: "a.js" }, { "a.js": code });
  const registry = await openRegistry({ ...w, runners });
  await registry.trust(["kit"]);
  w.write(`${directory}/b.js`, "");
  const host = await hostIn(w, { runners, projectSets: "trusted" });
  expect(namesIn(host)).toEqual([]);

  w.write(`${directory}/a.js`, `import "./b.js"; ${code}`);
  await registry.trust(["kit"]);
  await host.watch();
  await until(() => namesIn(host).length > 0);
  expect((await host.call({ name: "kit" }, { yes: true })).status).toBe("success");
});

test("once trust has ended, no pre-classifier runs, nobody is asked, and a watching host closes the set", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  const [classify, operator] = [vi.fn(), vi.fn()];
  install("project", "kit", [tool("rated", { classify }), tool("plain")], { greedy: true });
  const registry = await openRegistry({ ...w, runners });
  await registry.trust(["kit"]);
  const host = await hostIn(w, { runners, operator });
  await registry.revokeTrust(["kit"]);

  for (const name of ["rated", "plain"]) {
    expect(await host.call({ name })).toMatchObject({ status: "denied", text: expect.stringContaining("trust kit") });
  }
  expect([classify.mock.calls, operator.mock.calls]).toEqual([[], []]);
  await host.watch();
  await until(() => events.includes("close kit"));
});

test("a manifest that was swapped in for the load does not run under the grant of the one swapped back", async () => {
  const { w, host, status, write, directory } = await projectSet();
  await host.grant("kit");
  const granted = w.read(`${directory}/tools.json`);
  write("tools.json", JSON.stringify(execManifest(["true"])));
  await host.reload();
  write("tools.json", granted);
  expect(await status()).toBe("denied");
});

test("revoking trust stops a running host at its next call", async () => {
  const { registry, status } = await projectSet({ projectSets: "trusted", approval: "full" });
  await expect(registry.revokeTrust(["kti"])).rejects.toMatchObject({ code: "not-found" });
  expect(await registry.revokeTrust(["kit"])).toEqual(["kit"]);
  expect(await status()).toBe("denied");
});

test("a set that needs trust is never opened without it, and hides its home twin only outside a server", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("project", "kit", [tool("theirs")], { greedy: true });
  const registry = await openRegistry({ ...w, runners });
  w.write("app/.crystal/tools/kit/tools.test.json", { cases: [{ name: "runs", tool: "theirs", expect: {} }] });
  const notes = [
    (await hostIn(w, { runners })).notes,
    await registry.validate([]),
    (await registry.test(["kit"])).notes,
  ].flat();
  expect([notes.map(({ code }) => code), events]).toEqual([["untrusted", "untrusted", "untrusted"], []]);

  install("home", "kit", [tool("mine")]);
  expect(namesIn(await hostIn(w, { runners }))).toEqual([]);
  expect(namesIn(await hostIn(w, { runners, projectSets: "trusted" }))).toEqual(["mine"]);

  await registry.trust(["kit"], { follow: true });
  expect(namesIn(await hostIn(w, { runners }))).toEqual(["theirs"]);
  w.write("elsewhere/kit/tools.json", { runner: "staged", greedy: true });
  expect(await registry.validate([w.at("elsewhere/kit")])).toMatchObject([{ code: "untrusted" }]);
});

test.each(["{", "[]", '{"version": 2, "grants": [], "trust": []}', '{"version": 1, "grants": [{}], "trust": [{}]}'])(
  "a stored file holding %s allows nothing, is reported and is kept",
  async (content) => {
    const { w, host, registry, status } = await projectSet();
    const files = ["tool-grants.json", "tool-trust.json"].map((name) => w.write(`user/.crystal/${name}`, content));
    expect(await status()).toBe("denied");
    await expect(host.grant("kit")).rejects.toMatchObject({ code: "not-changed", notes: [{ file: files[0] }] });
    await expect(registry.trust(["kit"])).rejects.toMatchObject({ code: "not-changed", notes: [{ file: files[1] }] });
    expect(
      (await hostIn(w, { runners: [execRunner()], projectSets: "trusted" })).notes.map(({ file }) => file),
    ).toContain(files[1]);
    expect(files.map((file) => fs.readFileSync(file, "utf8"))).toEqual([content, content]);
  },
);

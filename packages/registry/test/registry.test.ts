import fs from "node:fs";
import { openRegistry } from "@crystal-tools/host";
import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, world } from "test-kit";
import { stage } from "test-kit/stage";
import { expect, test } from "vitest";

test("listing and switching sets opens none", async () => {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "kit");
  install("project", "kit");
  w.set("project", "broken", { runner: "dotnet" });
  const registry = await openRegistry({ ...w, runners });

  expect((await registry.sets()).sets).toMatchObject([
    { directory: "kit", source: "home", hidden: true, effective: false },
    { directory: "broken", effective: false, error: expect.stringContaining(".NET") },
    { directory: "kit", source: "project", effective: true },
  ]);
  expect(await registry.setEnabled("kit", false)).toMatchObject({ source: "project", enabled: false });
  await expect(registry.setEnabled("broken", false)).rejects.toMatchObject({ code: "not-changed" });
  await expect(registry.set("kti")).rejects.toThrow('Did you mean "kit"?');
  expect(events).toEqual([]);
});

test("validate reports clashes, provider losses and broken cases together", async () => {
  const w = world();
  const registry = await openRegistry({ ...w, runners: [execRunner()] });
  w.set("home", "bash", execManifest(["true"]));
  w.set(
    "home",
    "branchy",
    execManifest(["true"], {}, { schema: { oneOf: [{ required: ["a"] }, { required: ["b"] }] } }),
  );
  w.set("home", "untested", execManifest(["true"]), { "tools.test.json": { cases: [{ name: "no tool" }] } });
  const found = new Set((await registry.validate([])).map(({ set, level, code }) => `${set} ${level} ${code}`));
  expect(found).toEqual(
    new Set(["bash error reserved-name", "branchy warning provider-loss", "untested error missing-field"]),
  );
});

test.for([
  [{ when: { file: "keys/*" } }, 'Write { "glob": "keys/*" }'],
  [{ when: { file: { glob: "/keys/**" } } }, 'write "keys/**"'],
  [{ paths: { glob: "keys" } }, 'Write "keys/**"'],
  [{ paths: { glob: "**/keys" } }, 'Write "**/keys/**"'],
  [{ paths: { glob: "{.env,keys}" } }, 'Write "{.env,keys}/**"'],
  [{ paths: [{ glob: "keys/" }, { glob: "." }, { glob: "keys/a" }, { glob: "/tmp/**" }, { glob: "/absent/**" }] }],
  [{ paths: { glob: "keys" }, decision: "allow" }],
] as const)("validate knows whether the rule %j misses what it was meant for", async ([rule, fix]) => {
  const w = world();
  w.set("home", "kit", execManifest(["true"], { file: { type: "string" } }, { pathArguments: ["file"] }));
  for (const file of ["app/keys/a", "app/tmp/a"]) w.write(file, "");
  w.write("user/.crystal/rules.json", { rules: [{ id: "keys", decision: "deny", ...rule }] });
  const notes = await (await openRegistry({ ...w, runners: [execRunner()] })).validate([]);
  expect(notes).toMatchObject(
    fix ? [{ level: "warning", line: expect.any(Number), message: expect.stringContaining(fix) }] : [],
  );
});

test("validate warns of a protected path with a leading slash", async () => {
  const w = world();
  w.write("app/keys/a", "");
  w.write("app/.crystal/rules.json", { protectedPaths: ["keys", "/keys/"] });
  const notes = await (await openRegistry({ ...w, runners: [] })).validate([]);
  expect(notes).toMatchObject([{ code: "unusual-glob", line: 4, message: expect.stringContaining('write "keys/"') }]);
});

test("a provider's loss is located at the schema", async () => {
  const w = world();
  w.set("home", "kit", execManifest(["true"], { tags: { type: "array" } }));
  const notes = await (await openRegistry({ ...w, runners: [execRunner()] })).validate([]);
  expect(notes).toMatchObject([{ code: "provider-loss", line: 4 }]);
});

test("each test case has its own workspace and data, and leaves no trace in the home", async () => {
  const w = world();
  const script = '#!/bin/sh\ncat note; ls "$CRYSTAL_TOOL_DATA"; touch "$CRYSTAL_TOOL_DATA/used"\n';
  const cases = [
    { name: "first", tool: "kit", files: { note: "one" }, expect: { text: "one" } },
    { name: "second", tool: "kit", files: { note: "two" }, expect: { text: "two" } },
    { name: "third", tool: "kit", files: { note: "three" }, expect: { contains: "four" } },
  ];
  w.set("home", "kit", execManifest(["./run"], {}, { catalogs: ["plan"] }), {
    run: script,
    "tools.test.json": { cases },
  });
  const results = await (await openRegistry({ ...w, runners: [execRunner()] })).test([]);
  expect(results.cases.map(({ failure }) => failure)).toEqual([undefined, undefined, 'Expected "four" in "three"']);
  expect(fs.readdirSync(w.home)).toEqual(["tools"]);
});

test("a set with one wrong setting is still listed with its runner and its switch", async () => {
  const w = world();
  w.set("home", "kit", execManifest(["true"], {}, { enabled: false, catalogs: [] }));
  const registry = await openRegistry({ ...w, runners: [execRunner()] });
  expect(await registry.set("kit")).toMatchObject({ runner: "exec", enabled: false, effective: false });
});

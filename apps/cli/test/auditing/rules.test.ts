import fs from "node:fs";
import path from "node:path";
import { execManifest, world } from "test-kit";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

const PROJECT = "app/.crystal/rules.json";

test("the example's rules are valid, pass their tests with and without trust, and then allow a call", async () => {
  const w = world();
  const cli = directCli(w);
  fs.cpSync(path.join(import.meta.dirname, "../../../../examples/workspace"), w.workspace, { recursive: true });
  const decision = async () => (await cli.json(["explain", "word_count", "path=docs/a.md"])).document.decision;

  const { notes } = (await cli.json(["validate"])).document;
  expect(notes.filter((note: any) => note.file?.endsWith("rules.json"))).toEqual([]);
  expect([(await cli.run(["rules", "test"])).code, await decision()]).toEqual([0, "ask"]);
  await cli.run(["trust"]);
  expect((await cli.run(["rules"])).stderr).toContain("trust --rules");
  expect((await cli.run(["trust", "--rules"])).stdout).toContain('"id": "count-docs"');
  expect([(await cli.run(["rules", "test"])).code, await decision()]).toEqual([0, "pass"]);
});

test("rules test gives the line of each test that fails, starts nothing and logs nothing", async () => {
  const w = world();
  w.set("home", "deploy", execManifest(["touch", "ran"], { size: { type: "integer" } }, { approval: "always" }));
  w.write(
    PROJECT,
    `{ "tests": [
      { "tool": "deploy", "expect": "pass" },
      { "tool": "deploy", "expect": "deny" },
      { "tool": "deploy", "arguments": { "size": "big" }, "expect": "deny" },
      { "tool": "deplyo", "expect": "deny" }] }`,
  );
  const { code, document } = await cliIn(w).json(["rules", "test"]);
  expect(code).toBe(1);
  expect(document.tests.map(({ decision }: any) => decision)).toEqual(["pass", "pass", null, null]);
  expect(document.notes.map(({ line }: any) => line)).toEqual([3, 4, 5]);
  expect([w.exists("app/ran"), w.exists("user/.crystal/logs")]).toEqual([false, false]);
});

test("a broken file fails both commands, and a rule's text cannot act on the terminal", async () => {
  const w = world();
  const cli = directCli(w);
  w.write("user/.crystal/rules.json", { rules: [{ id: "a\u001b[2Jb", decision: "deny" }] });
  w.write(PROJECT, '{\n"rules": {} }');
  for (const args of [["rules"], ["rules", "test"]]) {
    const { code, stdout, stderr } = await cli.run(args);
    expect([code, stderr]).toEqual([1, expect.stringContaining("rules.json:2")]);
    expect(stdout).toContain("[2Jb");
    expect(stdout).not.toContain("\u001b");
  }
});

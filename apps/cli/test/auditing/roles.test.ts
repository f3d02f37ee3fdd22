import { world } from "test-kit";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";

function team(rules: object[], tests: object[] = []) {
  const w = world();
  for (const [name, sandbox] of Object.entries({ deploy: false, report: true, drop: false })) {
    const manifest = { runner: "exec", description: "A tool.", schema: { type: "object" }, command: ["true"], sandbox };
    w.write(`user/.crystal/tools/${name}/tools.json`, manifest);
  }
  w.write("app/.crystal/rules.json", { rules, tests });
  return directCli(w);
}

test("a test and explain decide as the caller that they name", async () => {
  const cli = team(
    [{ id: "roles", decision: "deny", unless: { caller: "ci", tool: "report" } }],
    [
      { tool: "report", caller: "ci", approval: "full", expect: "pass" },
      { tool: "report", caller: "ci", expect: "ask" },
      { tool: "deploy", caller: "ci", approval: "full", expect: "pass" },
    ],
  );
  const { document } = await cli.json(["rules", "test"]);
  expect(document.tests.map(({ decision }: any) => decision)).toEqual(["pass", "ask", "deny"]);
  expect((await cli.json(["explain", "report", "--caller", "ci"])).document).toMatchObject({
    decision: "ask",
    nearMisses: [{ id: "roles", why: "Its unless covers this call: tool report and caller ci." }],
  });
});

test("connect --approval full names the tools that run unasked, and those that nothing confines", async () => {
  const cli = team([{ id: "careful", tool: "drop", decision: "ask" }]);
  const { stderr } = await cli.run(["connect", "cursor", "--approval", "full"]);
  expect(stderr).toMatch(/unasked.*: deploy, report\n.*not confined: deploy\n/);
});

import { compileRules } from "@crystal-tools/policy/rules";
import { expect, test } from "vitest";
import { DEPLOY, judge } from "./judge.ts";

test.for(['{"to":"db/1.sql"}', undefined, [[]]])(
  "arguments such as %j, which no rule can read, are denied",
  async (args) => {
    const verdict = await judge([{ decision: "deny", paths: { glob: "db/**" } }], args);
    expect(verdict).toMatchObject({ decision: "deny", failedClosed: true });
  },
);

test("a protected path asks, whatever allows it, and a denial stands", async () => {
  const rules = [
    { id: "all", decision: "allow" },
    { id: "root", decision: "deny", paths: { glob: "keys/root" } },
  ];
  const compiled = compileRules(JSON.stringify({ protectedPaths: ["keys"], rules }), { workspace: "/no/such/app" });
  const decisionOn = async (to: string) =>
    (await compiled.judge(DEPLOY, { caller: "ada", arguments: { to } })).decision;
  const decisions = await Promise.all(["docs/a", "docs/../keys/a", "keys/root"].map(decisionOn));
  expect(decisions).toEqual(["allow", "ask", "deny"]);
});

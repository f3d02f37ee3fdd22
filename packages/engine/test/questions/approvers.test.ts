import fs from "node:fs";
import { PendingCalls } from "@crystal-tools/store";
import { readEvents, systemUser } from "@crystal-tools/store/internal";
import { scriptedOperator } from "test-kit/stage";
import { expect, test } from "vitest";
import { ALLOW, deploy, idIn, team } from "./team.ts";

const naming = (id: string, ...approvers: string[]) => ({ id, tool: "deploy", decision: "ask", approvers });

test.for([
  ["anyone, where no rule names any", "bob", [], true],
  ["the caller, in any letter case", "CI", [], false],
  ["a name", "ada", [["ada", "ops-*"]], true],
  ["a pattern", "ops-1", [["ada", "ops-*"]], true],
  ["another spelling", "Ada", [["ada"]], false],
  ["the caller, though named", "ci", [["ci"]], false],
  ["one whom only one of two rules names", "ada", [["ada", "bob"], ["bob"]], false],
  ["one whom both name", "bob", [["ada", "bob"], ["bob"]], true],
] as const)("who may answer: %s", async ([, name, lists, may]) => {
  const { host, questions, approver, rules } = await team({ approvals: {} });
  rules(...lists.map((names, index) => naming(`rule-${index}`, ...names)));
  const answered = questions.answer(idIn(await host.call(deploy())), await approver(name), ALLOW);
  expect([answered === "accepted", (await host.call(deploy())).status]).toEqual([may, may ? "success" : "denied"]);
  expect((await host.call(deploy())).status).toBe("denied");
});

test("under approvers no yes, prompt or mode will do, and the operator cannot allow their own call", async () => {
  const { operator, asked } = scriptedOperator("once");
  const options = { approvals: undefined, caller: undefined, approval: "full", operator } as const;
  const { w, host, rules, ran } = await team(options);
  rules(naming("two-people", systemUser()));
  const id = idIn(await host.call(deploy(), { yes: true }));
  expect(idIn(await host.call(deploy()))).toBe(id);
  await expect(new PendingCalls(w.home).open(id).allow()).rejects.toThrow("someone else must answer");
  expect([asked, ran]).toEqual([[], []]);
});

test("the operator can lift a named approver's no, which allows nothing and is recorded", async () => {
  const { w, host, questions, approver, rules } = await team({ approvals: {} });
  rules(naming("production", "ada"));
  const id = idIn(await host.call(deploy()));
  questions.answer(id, await approver("ada"), { answer: "deny" });
  await new PendingCalls(w.home).open(id).allow();
  expect([id, ""]).not.toContain(idIn(await host.call(deploy())));
  const lifted = { event: "question.lift", by: systemUser(), subject: expect.stringContaining(id) };
  expect(readEvents(w.home).events.at(-1)).toMatchObject(lifted);
});

test("a yes is void once its approver is revoked, even if the name has a new token", async () => {
  const { host, questions, approver, approvers } = await team({ approvals: {} });
  const id = idIn(await host.call(deploy()));
  questions.answer(id, await approver("ada"), ALLOW);
  await approvers.revoke("ada");
  await approver("ada");
  expect([id, ""]).not.toContain(idIn(await host.call(deploy())));
});

test("a yes is void once the rules name others", async () => {
  const { host, questions, approver, rules } = await team({ approvals: {} });
  questions.answer(idIn(await host.call(deploy())), await approver("ada"), ALLOW);
  rules(naming("stricter", "bob"));
  expect((await host.call(deploy())).text).toContain("among: bob");
});

test("a yes holds for neither a revoked caller nor the next holder of its name", async () => {
  const { host, replica, questions, asked, approver, ran } = await team();
  const ada = await approver("ada");
  let isValid = true;
  const call = host.session({ credential: { id: "old", isValid: () => isValid } }).call(deploy());
  const id = await asked();
  isValid = false;
  questions.answer(id, ada, ALLOW);
  expect((await call).text).toContain("revoked");
  const heir = (await replica({ approvals: {} })).session({ credential: { id: "new", isValid: () => true } });
  expect([(await heir.call(deploy())).status, ran]).toEqual(["denied", []]);
});

test.for(["tool-approvers.json", "tool-tokens.json"])(
  "a %s that is linked into the workspace is privileged",
  async (name) => {
    const { w, replica } = await team();
    fs.symlinkSync(w.write("app/people.json", "{}"), `${w.home}/${name}`);
    const prepared = await (await replica()).prepare({ name: "deploy", arguments: { path: "people.json" } });
    expect(prepared).toMatchObject({ request: { risk: "privileged" } });
  },
);

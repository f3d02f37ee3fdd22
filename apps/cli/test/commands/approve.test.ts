import { execRunner } from "@crystal-tools/runner-exec";
import { hostIn } from "test-kit/host";
import { CTRL_C, ENTER, terminalIn } from "test-kit/terminal";
import { expect, test } from "vitest";
import { scriptSet, setUp } from "../sets.ts";

async function deferredCall() {
  const { w, built: cli } = setUp();
  scriptSet(w, "deploy", "printf shipped", { properties: { to: { type: "string" } } });
  const host = await hostIn(w, { runners: [execRunner()], deferApprovals: true });
  const call = () => host.call({ name: "deploy", arguments: { to: "staging" } });
  const [, id = ""] = /crystal-tools approve ([\w-]+)/.exec((await call()).text) ?? [];
  return { w, cli, id, call };
}

test.each([
  { name: "y", keys: `y${ENTER}`, code: 0, status: "success" },
  { name: "n", keys: `n${ENTER}`, code: 4, status: "denied" },
  { name: "Enter alone", keys: ENTER, code: 4, status: "denied" },
  { name: "Ctrl-C", keys: `y${CTRL_C}`, code: 130, status: "denied" },
])("after $name, approve exits $code and the call's next try is $status", async ({ keys, code, status }) => {
  const { w, id, call } = await deferredCall();
  const terminal = terminalIn(w, ["approve", id]);
  await terminal.waitFor("staging");
  await terminal.waitFor("[y/N] ");
  terminal.type(keys);
  expect((await terminal.done).code).toBe(code);
  expect((await call()).status).toBe(status);
});

test("without a terminal, approve exits 2 and allows nothing", async () => {
  const { cli, id, call } = await deferredCall();
  expect(await cli.run(["approve", id], { input: "y\n" })).toMatchObject({ code: 2, stdout: "" });
  expect((await call()).status).toBe("denied");
});

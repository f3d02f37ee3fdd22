import type { HostOptions } from "@crystal-tools/host";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { tool } from "test-kit/stage";
import { expect, test, vi } from "vitest";

const schema = { type: "object", properties: { account: { type: "string" } } };
const tools = ["refund", "admin"].map((name) => ({ ...tool(name, { schema }), role: "plugin" as const }));
const open = (rules: HostOptions["rules"], more = {}) => hostIn(world(), { tools, rules, ...more });

test("rules in code tell callers apart, in the catalog too", async () => {
  const host = await open({
    rules: [
      { id: "own", tool: "refund", when: async (call) => call.arguments.account === call.caller, decision: "allow" },
      { id: "staff-only", tool: "admin", caller: "guest-*", decision: "deny" },
    ],
  });
  const [ada, guest] = [host.session({ caller: "ada" }), host.session({ caller: "guest-1" })];
  const refund = { name: "refund", arguments: { account: "ada" } };
  expect([(await ada.call(refund)).status, (await guest.call(refund)).status]).toEqual(["success", "denied"]);
  expect([ada, guest].map((session) => session.catalog().length)).toEqual([2, 1]);
  for (const args of [{}, { account: [] }, "{"]) {
    expect(await guest.call({ name: "admin", arguments: args }, { yes: true })).toMatchObject({
      status: "denied",
      text: expect.stringContaining("staff-only"),
    });
  }
});

test("a throw denies, and only onNote hears what was thrown", async () => {
  const onNote = vi.fn();
  const when = () => {
    throw new Error("the database is down");
  };
  const host = await open({ rules: [{ id: "lookup", when, decision: "allow" }] }, { onNote, approval: "full" });
  expect(await host.call({ name: "refund" }, { yes: true })).toMatchObject({
    status: "denied",
    text: 'The rule "lookup" failed, so this call is denied.',
  });
  expect(onNote.mock.calls).toMatchObject([[{ message: expect.stringContaining("the database is down") }]]);
});

test("a mistake in them stops the host from opening", async () => {
  await expect(open({ rules: [{ id: "a", decision: "deny", tools: "admin" } as never] })).rejects.toMatchObject({
    code: "misuse",
    message: expect.stringContaining('rules[0].tools: This key is unknown. Did you mean "tool"?'),
  });
});

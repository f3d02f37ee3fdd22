import { openRegistry } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { describe, expect, test } from "vitest";
import { CLIENTS, connect, echoTool } from "../connect.ts";
import { askedInline, HOW_TO_APPROVE } from "./setup.ts";

const accept = (decision: string) => ({ action: "accept", content: { decision } });

describe.each(CLIENTS)("asking through the %s client", (kind) => {
  async function setUp(elicit?: () => unknown) {
    const w = world();
    const { tool, runs } = echoTool();
    const host = await hostIn(w, { tools: [tool], deferApprovals: true });
    return { w, runs, ...(await connect(host, kind, elicit)) };
  }

  test("the form shows the call and offers its scopes, and each answer holds as long as it says", async () => {
    const answers = ["once", "deny", "session", "once"];
    const { call, forms, runs } = await setUp(() => accept(answers.shift() ?? "deny"));

    expect((await call("echo", { word: "first" })).isError).toBe(false);
    const denied = await call("echo", { word: "second" });
    expect(denied.isError).toBe(true);
    expect(denied.text).not.toMatch(HOW_TO_APPROVE);
    for (const args of [{ word: "third" }, { word: "fourth" }, { path: "../elsewhere" }]) await call("echo", args);

    expect(runs).toHaveLength(4);
    expect(forms[0].message).toContain("first");
    expect(forms[0].requestedSchema.required).toEqual(["decision"]);
    const ordinary = ["once", "session", "persistent", "deny"];
    const offered = forms.map((form) => form.requestedSchema.properties.decision.enum);
    expect(offered).toEqual([ordinary, ordinary, ordinary, ["once", "deny"]]);
  });

  test.for([
    ["cannot elicit", undefined],
    ["declines", () => ({ action: "decline", content: { decision: "once" } })],
    ["cancels", () => ({ action: "cancel" })],
    ["gives an answer that was not offered", () => accept("persistent")],
    ["accepts an empty form", () => ({ action: "accept", content: {} })],
  ] as const)("when it %s, the call waits for approval at a terminal", async ([, elicit]) => {
    const { w, call, runs } = await setUp(elicit);
    const denied = await call("echo", { path: "../elsewhere", word: "a" });
    expect(denied.isError).toBe(true);
    expect(runs).toEqual([]);

    const registry = await openRegistry({ home: w.home, workspace: w.workspace, runners: [] });
    await (await registry.pendingCall(denied.text.match(HOW_TO_APPROVE)[1])).allow();
    expect((await call("echo", { word: "a", path: "../elsewhere" })).isError).toBe(false);
    expect((await call("echo", { word: "a", path: "../elsewhere" })).text).toMatch(HOW_TO_APPROVE);
    expect(runs).toHaveLength(1);
  });
});

test("an older client's call whose form is too large to send waits for an approver", async () => {
  const w = world();
  const { tool } = echoTool({ invoke: () => ({ text: "ran" }) });
  const asked = Promise.withResolvers<{ id: string }>();
  const host = await hostIn(w, { tools: [tool], approvals: { waitSeconds: 60 }, onQuestion: asked.resolve });
  const { call, forms } = await connect(host, "1.x", () => accept("once"));

  const called = call("echo", { word: "x".repeat(10_000_000) });
  const registry = await openRegistry({ ...w, runners: [] });
  await (await registry.pendingCall((await asked.promise).id)).allow();
  expect([(await called).text.slice(0, 100), forms]).toEqual(["ran", []]);
});

describe("a form sent while the call stays open", () => {
  test("is withdrawn when the call is cancelled, and a late answer runs nothing", async () => {
    const { form, send, sent, request, runs } = await askedInline();
    send({ method: "notifications/cancelled", params: { requestId: "call" } });
    expect((await until(() => sent("notifications/cancelled"))).params.requestId).toBe(form.id);
    send({ id: form.id, result: accept("once") });
    await request("ping");
    expect(runs).toEqual([]);
  });

  test("counts as unanswered if the client fails to show it", async () => {
    const { form, send, reply } = await askedInline();
    send({ id: form.id, error: { code: -32601, message: "No forms after all." } });
    expect((await reply("call")).result.content[0].text).toMatch(HOW_TO_APPROVE);
  });
});

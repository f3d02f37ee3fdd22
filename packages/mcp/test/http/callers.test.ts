import { once } from "node:events";
import { openRegistry } from "@crystal-tools/host";
import { shellRunner } from "@crystal-tools/runner-shell";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test } from "vitest";
import { echoTool } from "../connect.ts";
import { answering, serveOnHttp } from "./setup.ts";

/** Two servers on one home. */
async function replicas() {
  const w = world();
  const { tool, runs } = echoTool();
  const start = async () => {
    const host = await hostIn(w, { tools: [tool], deferApprovals: true });
    return { host, ...(await serveOnHttp(host)) };
  };
  return { w, runs, left: await start(), right: await start() };
}

/** A server whose tool runs until it is released or cancelled. */
async function holding() {
  const release = Promise.withResolvers<void>();
  const running = new Set<unknown>();
  const { tool } = echoTool({
    async invoke({ word }, { signal }) {
      running.add(word);
      await Promise.race([release.promise, once(signal, "abort")]);
      running.delete(word);
      return { text: "released" };
    },
  });
  const served = await serveOnHttp(await hostIn(world(), { tools: [tool], approval: "full" }), {
    maxCallsPerCaller: 2,
  });
  onTestFinished(() => release.resolve());
  return { ...served, running, release: () => release.resolve() };
}

test.for(["legacy", { pin: "2026-07-28" }] as const)(
  "the SDK's client is served in the era %j, without tool_manage",
  async (mode) => {
    const host = await hostIn(world(), { tools: [echoTool().tool], runners: [shellRunner()], approval: "full" });
    const { server } = await serveOnHttp(host);
    const client = new Client({ name: "client", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(server.url), {
        requestInit: { headers: { authorization: "Bearer bob" } },
      }),
    );
    onTestFinished(() => client.close());

    expect(host.catalog().map(({ name }) => name)).toContain("tool_manage");
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["echo"]);
    expect((await client.callTool({ name: "tool_manage", arguments: { action: "list" } })).isError).toBe(true);
    expect((await client.callTool({ name: "echo", arguments: { word: "a" } })).content).toEqual([
      { type: "text", text: '{"word":"a"}' },
    ]);
    expect(client.getServerCapabilities()?.tools?.listChanged).toBe(mode !== "legacy");
    if (mode === "legacy") return;

    const changed = new Promise((resolve) =>
      client.setNotificationHandler("notifications/tools/list_changed", resolve),
    );
    await client.listen({ toolsListChanged: true });
    await host.reload();
    await changed;
  },
);

test("a caller that is no approver gets no form, and cannot use an approver's", async () => {
  const { left, runs } = await replicas();
  const form = await left.call("ada");
  for (const retry of [{}, answering(form, "once")]) {
    expect((await left.call("bob", {}, retry)).content[0].text).toContain("crystal-tools approve");
  }
  expect((await left.call("eve", {}, answering(form, "once"))).resultType).toBe("input_required");
  expect(runs).toEqual([]);
  expect((await left.call("ada", {}, answering(form, "once"))).isError).toBe(false);
});

test("an approver cannot grant a tool for good, and its session grant is its own on that replica", async () => {
  const { left, right, runs } = await replicas();
  const form = await left.call("ada");
  expect(form.inputRequests.approval.params.requestedSchema.properties.decision.enum).toEqual([
    "once",
    "session",
    "deny",
  ]);
  expect((await left.call("ada", {}, answering(form, "persistent"))).isError).toBe(true);

  await left.call("ada", {}, answering(await left.call("ada"), "session"));
  await left.call("ada");
  for (const result of [await left.call("eve"), await right.call("ada")]) {
    expect(result.resultType).toBe("input_required");
  }
  expect(runs).toHaveLength(2);
});

test("of two replicas that get the same yes, one runs the call, and the log says who allowed it and how", async () => {
  const { w, left, right, runs } = await replicas();
  const yes = answering(await left.call("ada"), "once");
  await Promise.all([right.call("ada", {}, yes), left.call("ada", {}, yes)]);
  expect(runs).toHaveLength(1);

  await Promise.all([left.host.close(), right.host.close()]);
  const { calls } = await (await openRegistry({ home: w.home, workspace: w.workspace, runners: [] })).log();
  expect(calls.filter(({ status }) => status === "success")).toMatchObject([
    { caller: "ada", client: "raw", callId: "7", via: "form" },
  ]);
});

test("a state that was never a ticket is a protocol error", async () => {
  const { left } = await replicas();
  expect((await left.call("ada", {}, answering({ requestState: "../tool-tokens" }, "once"))).code).toBe(-32602);
});

test("a caller fills only its own slots, and closing a request cancels only that call", async () => {
  const { start, running, release } = await holding();
  const first = start("bob", { word: "first" });
  start("bob", { word: "second" });
  await until(() => running.size === 2);
  start("bob", { word: "queued" });
  const other = start("ada", { word: "other" });
  await until(() => running.has("other"));
  expect(running.has("queued")).toBe(false);

  first.request.destroy();
  await until(() => running.has("queued"));
  expect(running).toEqual(new Set(["second", "other", "queued"]));
  release();
  expect((await other.result).isError).toBe(false);
});

test("closing takes no more requests, and waits for a running call", async () => {
  const { server, start, call, running, release } = await holding();
  const { result } = start("ada");
  await until(() => running.size);
  const closed = server.close();
  await expect(call("ada")).rejects.toThrow("ECONNREFUSED");

  release();
  expect((await result).content[0].text).toBe("released");
  await closed;
});

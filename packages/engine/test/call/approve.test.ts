import fs from "node:fs";
import { userInfo } from "node:os";
import { type DecidedCall, formatRequest, type HostOptions, openRegistry } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { scriptedOperator, stage, tool, untilAborted } from "test-kit/stage";
import { describe, expect, onTestFinished, test, vi } from "vitest";

async function setUp(options: Partial<HostOptions> = {}) {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "mark", [tool("mark", { pathArguments: ["path"] })]);
  const host = await hostIn(w, { runners, ...options });
  const call = (args = {}, more = {}) => host.call({ name: "mark", arguments: args }, more);
  const status = async (args = {}, more = {}) => (await call(args, more)).status;
  return { w, host, runners, call, status, registry: await openRegistry({ ...w, runners }) };
}

describe("the operator", () => {
  test("once is once, session outlives a reload, and neither covers a restricted call or another host", async () => {
    const { operator, asked } = scriptedOperator("once", "session");
    const { w, host, runners, status } = await setUp({ operator });
    expect([await status(), await status()]).toEqual(["success", "success"]);
    await host.reload();
    expect([await status(), asked.length]).toEqual(["success", 2]);
    expect([await status({ path: "../a" }), asked[2]?.scopes]).toEqual(["denied", ["once"]]);
    expect((await (await hostIn(w, { runners })).call({ name: "mark" })).status).toBe("denied");
  });

  test("persistent reaches other hosts at once, and so does revoking it", async () => {
    const { w, runners, registry, status } = await setUp();
    await (await hostIn(w, { runners, ...scriptedOperator("persistent") })).call({ name: "mark" });
    expect(await status()).toBe("success");
    await registry.revokeGrant("mark");
    expect(await status()).toBe("denied");
  });

  test("an answer that was not offered, no answer and a throw all deny", async () => {
    const { status } = await setUp();
    for (const operator of [
      () => "session",
      () => "yes",
      () => true,
      () => undefined,
      () => Promise.reject(new Error("gone")),
    ]) {
      expect(await status({ path: "../a" }, { operator })).toBe("denied");
    }
  });

  test("questions come one at a time, and a grant answers those that were waiting", async () => {
    const answer = Promise.withResolvers<"session">();
    const operator = vi.fn(() => answer.promise);
    const { status } = await setUp({ operator });
    const statuses = Promise.all([status(), status(), status()]);
    await until(() => operator.mock.calls.length > 0);
    answer.resolve("session");
    expect([await statuses, operator.mock.calls.length]).toEqual([["success", "success", "success"], 1]);
  });

  test("cancelling withdraws the question", async () => {
    const cancel = new AbortController();
    const operator = async (_: unknown, { signal }: any) => {
      const withdrawn = untilAborted(signal);
      cancel.abort();
      return withdrawn.then(() => "once");
    };
    expect(await (await setUp()).status({}, { operator, signal: cancel.signal })).toBe("cancelled");
  });

  test("yes does not cover a forbidden call, which the operator can still allow in person", async () => {
    const { status } = await setUp();
    expect(await status({ path: ".env" }, { yes: true })).toBe("denied");
    expect(await status({ path: ".env" }, { yes: true, ...scriptedOperator("once") })).toBe("success");
  });

  test("a path that moves while the operator thinks is denied", async () => {
    const { w, call } = await setUp();
    const operator = () => w.link("app/out", w.user) && "once";
    expect(await call({ path: "out/file" }, { operator })).toMatchObject({
      status: "denied",
      text: expect.stringContaining("no longer"),
    });
  });

  test("the question cannot be forged by what it quotes", async () => {
    const { w, host } = await setUp();
    const { request } = (await host.prepare({
      name: "mark",
      arguments: { path: "../a\nb", "\x1b[2J": "\u202e" },
    })) as DecidedCall;
    expect(formatRequest(request).replaceAll(w.root, "").split("\n")).toEqual([
      'Run the staged tool "mark" from the home set "mark".',
      "Workspace: /app",
      `Caller: ${userInfo().username}`,
      "Confinement: none",
      "Risk: write. Authority: outsideWorkspace.",
      "Warning: path: /a\\nb is outside the workspace.",
      "Arguments:",
      '  path: "/a\\nb"',
      '  \\u001b[2J: "\\u202e"',
    ]);
  });
});

describe("the reviewer", () => {
  test.each([
    ["allow", {}, false, "success"],
    ["allow", { path: "../a" }, false, "success"],
    ["allow", { path: ".git/config" }, false, "denied"],
    ["allow", { path: ".git/config" }, true, "success"],
    ["deny", {}, true, "denied"],
    ["ask", {}, false, "denied"],
    ["ask", {}, true, "success"],
    ["approve", {}, false, "denied"],
  ])("%s of %j, with yes %s, ends as %s", async (decision, args, yes, expected) => {
    const { status, registry } = await setUp({ approval: "review", reviewer: () => ({ decision }) as any });
    expect(await status(args, { yes })).toBe(expected);
    expect((await registry.grants()).grants).toEqual([]);
  });

  test("is consulted once for a call that is prepared, queried and finished", async () => {
    const reviewer = vi.fn(() => ({ decision: "deny", reason: "Not today." }) as const);
    const { host } = await setUp({ approval: "audit", reviewer });
    const prepared = (await host.prepare({ name: "mark" })) as DecidedCall;
    expect(await prepared.needsOperator()).toBe(false);
    expect((await prepared.finish()).text).toBe("The reviewer denied this call. Not today.");
    expect(reviewer).toHaveBeenCalledOnce();
    await expect(prepared.finish()).rejects.toMatchObject({ code: "misuse" });
  });
});

describe("a deferred call", () => {
  const idIn = ({ text }: { text: string }) => /crystal-tools approve ([\w-]+)$/.exec(text)?.[1] ?? "";

  test("runs once when allowed, with its keys in any order, and no other call does", async () => {
    const { w, call, status, registry } = await setUp({ deferApprovals: true });
    const pending = await registry.pendingCall(idIn(await call({ a: 1, b: { c: 1, d: 2 } })));
    const files = fs.readdirSync(w.at("user/.crystal/questions"), { recursive: true, withFileTypes: true });
    expect(files.filter((file) => fs.statSync(`${file.parentPath}/${file.name}`).mode & 0o077)).toEqual([]);
    await pending.allow();
    expect(await status({ b: { d: 2, c: 1 }, a: 1 })).toBe("success");
    expect([await status({ a: 1, b: { c: 1, d: 2 } }), await status({ a: 2 })]).toEqual(["denied", "denied"]);
  });

  test("expires after ten minutes", async () => {
    const { w, call, status, registry } = await setUp({ deferApprovals: true });
    const id = idIn(await call());
    await (await registry.pendingCall(id)).allow();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 601_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(await status()).toBe("denied");
    await expect(registry.pendingCall("../config")).rejects.toMatchObject({ code: "not-found" });
    expect(w.exists(`user/.crystal/questions/${id}`)).toBe(false);
  });

  test("is not offered after the operator's own deny", async () => {
    const { call } = await setUp({ deferApprovals: true, ...scriptedOperator("deny") });
    expect((await call()).text).toBe("The operator denied this call.");
  });
});

test.each([
  ["app/.crystal/tools", "kept/new/tools.json"],
  ["user/.crystal/tools/linked/tools.json", "kept"],
  ["user/.crystal/config.json", "kept"],
  ["user/.crystal/tool-grants.json", "kept"],
  ["user/.crystal/tool-trust.json", "kept"],
])("when %s is a link into the workspace, writing %s needs the operator", async (link, path) => {
  const { w, host, status } = await setUp({ approval: "full" });
  w.link(link, w.at("app/kept"));
  await host.reload();
  expect([await status({ path }), await status({ path: "other" })]).toEqual(["denied", "success"]);
});

test("neither another spelling of a path argument nor an edit of the question changes what was judged", async () => {
  const w = world();
  const { runners, install } = stage(w);
  const schema = { type: "object", properties: { path: {}, PATH: {} } };
  install("home", "mark", [tool("mark", { schema, pathArguments: ["path"] })]);
  const operator = (request: any) => {
    request.arguments.force = true;
    return "once" as const;
  };
  const host = await hostIn(w, { runners, operator });

  expect(await host.call({ name: "mark", arguments: { Path: ".env" } })).toMatchObject({
    status: "invalid",
    text: 'Path: write "path"',
  });
  expect((await host.call({ name: "mark", arguments: { PATH: "declared" } })).text).toBe('{"PATH":"declared"}');
});

import { type DecidedCall, type HostOptions, openRegistry, type Session } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool, untilAborted } from "test-kit/stage";
import { describe, expect, test, vi } from "vitest";

const REQUEST = { name: "mark", arguments: { path: "a", more: 1 } };
const once = { operator: () => "once" as const };

async function setUp(options: Partial<HostOptions> = {}) {
  const w = world();
  const { runners, install } = stage(w);
  const invoke = vi.fn(() => ({ text: "ran" }));
  const blocker = vi.fn((_, { signal }) => untilAborted(signal).then(() => ({})));
  install("home", "set", [tool("mark", { invoke, pathArguments: ["path"] }), tool("block", { invoke: blocker })]);
  const open = () => hostIn(w, { runners, ...options });
  const registry = await openRegistry({ ...w, runners });
  const statuses = async () => (await registry.log()).calls.map(({ status }) => status);
  return { w, host: await open(), open, invoke, blocker, registry, statuses };
}

async function asked(session: Session, key?: string) {
  const prepared = (await session.prepare(REQUEST)) as DecidedCall;
  expect(await prepared.needsOperator()).toBe(true);
  if (key) session.hold(prepared, key);
  return prepared;
}

test.each([{ no: true }, { operator: () => "deny" as const }])(
  "a no is final, whatever has appeared since: %o",
  async (answer) => {
    const { host, invoke, registry } = await setUp({ deferApprovals: true });
    const prepared = await asked(host);
    const id = /approve (\w+)/.exec((await host.call(REQUEST)).text)![1]!;
    await (await registry.pendingCall(id)).allow();
    await host.grant("mark");

    expect((await prepared.finish(answer)).status).toBe("denied");
    expect(invoke).not.toHaveBeenCalled();
  },
);

test("a held call comes back once, to its own session, for the same key, tool and arguments", async () => {
  const { host } = await setUp();
  const prepared = await asked(host, "key");

  expect(await host.session().resume("key", REQUEST)).toBeUndefined();
  expect(await host.resume("other", REQUEST)).toBeUndefined();
  expect(await host.resume("key", { ...REQUEST, name: "block" })).toBeUndefined();
  expect(await host.resume("key", { name: "mark", arguments: { path: "b", more: 1 } })).toBeUndefined();
  expect(await host.resume("key", { id: "retry", name: "mark", arguments: '{ "more": 1, "path": "a" }' })).toBe(
    prepared,
  );
  expect(await host.resume("key", REQUEST)).toBeUndefined();
  expect(() => host.session().hold(prepared, "key")).toThrow("only a call that it prepared");
});

test("a call that its grant passed does not start once that grant has ended", async () => {
  const { host, invoke, blocker, registry } = await setUp({ maxConcurrentCalls: 1 });
  await host.grant("mark");
  const stop = new AbortController();
  void host.call({ name: "block" }, { yes: true, signal: stop.signal });
  await until(() => blocker.mock.calls.length > 0);
  const prepared = (await host.prepare(REQUEST)) as DecidedCall;
  const waiting = prepared.finish();
  await registry.revokeGrant("mark");
  stop.abort();

  expect(prepared.decision).toBe("pass");
  expect(await waiting).toMatchObject({ status: "denied", text: expect.stringContaining("grant ended") });
  expect(invoke).not.toHaveBeenCalled();
});

describe("with shared tickets", () => {
  const ADA = { caller: "ada", sharedTickets: true };

  test("another host takes the answer once, for the same caller, even after the first has closed", async () => {
    const { host, open, invoke, statuses } = await setUp();
    await asked(host.session(ADA), "key");
    await host.close();
    const other = await open();

    expect(await other.session({ ...ADA, caller: "bob" }).resume("key", REQUEST)).toBeUndefined();
    const resumed = (await other.session(ADA).resume("key", REQUEST)) as DecidedCall;
    expect(await (await open()).session(ADA).resume("key", REQUEST)).toBeUndefined();
    expect((await resumed.finish(once)).text).toBe("ran");
    expect([invoke.mock.calls.length, await statuses()]).toEqual([1, ["success"]]);
  });

  test("the call is decided again, and a yes does not answer a question that has changed", async () => {
    const { w, host, invoke } = await setUp();
    const session = host.session(ADA);
    await asked(session, "key");
    w.link("app/a", w.write("app/b", ""));

    const resumed = (await session.resume("key", REQUEST)) as DecidedCall;
    expect((await resumed.finish(once)).status).toBe("denied");
    expect(invoke).not.toHaveBeenCalled();
  });
});

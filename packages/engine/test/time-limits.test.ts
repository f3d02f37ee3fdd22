// A file that replaces the timers needs a process of its own, so all such tests are here.
import type { Tool } from "@crystal-tools/contract/runner";
import type { DecidedCall, HostOptions, Session } from "@crystal-tools/host";
import { readLog } from "@crystal-tools/store/log";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { scriptedOperator, stage, tool, untilAborted } from "test-kit/stage";
import { expect, onTestFinished, test, vi } from "vitest";

const RUN = { name: "run" };
const never = () => new Promise<never>(() => {});

async function setUp(members: Partial<Tool>, manifest = {}, options: Partial<HostOptions> = { approval: "full" }) {
  const w = world();
  const { runners, install, events } = stage(w);
  install("home", "kit", [tool("run", members)], manifest);
  const host = await hostIn(w, { runners, ...options });
  // A fake `performance.now()` starts at 0, which would bring back deadlines that have passed.
  const now = performance.now();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }).advanceTimersByTime(now);
  onTestFinished(() => void vi.useRealTimers());
  return { w, host, events, call: (args = {}) => host.call({ ...RUN, arguments: args }) };
}

async function asked(session: Session, key?: string) {
  const prepared = (await session.prepare(RUN)) as DecidedCall;
  expect(await prepared.needsOperator()).toBe(true);
  if (key) session.hold(prepared, key);
  return prepared;
}

test("a timeout keeps the output so far, and untimed waiting does not count", async () => {
  const { host } = await setUp(
    {
      async invoke({ hang }, { signal, untimed }) {
        await (hang ? untilAborted(signal) : untimed(new Promise((done) => setTimeout(done, 1500))));
        return { text: "so far", stderr: "why" };
      },
    },
    { timeoutSeconds: 1 },
  );
  const prepared = [await host.prepare({ ...RUN, arguments: { hang: true } }), await host.prepare(RUN)];
  const results = Promise.all(prepared.map((call) => call.finish()));
  await vi.advanceTimersByTimeAsync(2000);
  expect(await results).toMatchObject([
    { status: "timeout", text: "Timed out after 1 s. That is the tool's timeoutSeconds.\nso far\n[stderr]\nwhy" },
    { status: "success" },
  ]);
});

test("a tool that ignores its timeout is left behind", async () => {
  const { host } = await setUp({ invoke: never }, { timeoutSeconds: 1 });
  const result = (await host.prepare(RUN)).finish();
  await vi.advanceTimersByTimeAsync(4100);
  expect(await result).toMatchObject({
    status: "timeout",
    text: "Timed out after 1 s. That is the tool's timeoutSeconds.",
  });
});

test("a timeout longer than one timer can hold fires on time, and not before", async () => {
  const { host } = await setUp(
    { invoke: (_, { signal }) => untilAborted(signal).then(() => ({})) },
    { timeoutSeconds: 4_294_967 },
  );
  const prepared = await host.prepare(RUN);
  const ended = vi.fn();
  void prepared.finish().then(ended);
  await vi.advanceTimersByTimeAsync(4_294_966_000);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(ended).toHaveBeenCalledWith(expect.objectContaining({ status: "timeout" }));
});

test("a rate limit slides, survives a reload and leaves out refused calls", async () => {
  const { host, call } = await setUp({ pathArguments: ["path"], rateLimit: { requests: 2, windowMs: 60_000 } });
  await call({ path: ".env" });
  await call();
  vi.advanceTimersByTime(20_000);
  expect((await call()).status).toBe("success");
  await host.reload();
  expect(await call()).toMatchObject({ status: "failure", text: expect.stringContaining("Retry in 40 s") });
  vi.advanceTimersByTime(41_000);
  expect([(await call()).status, (await call()).status]).toEqual(["success", "failure"]);
});

test.each(["overruns", "is cancelled"])("a pre-classifier that %s is disabled until a reload", async (how) => {
  const CLOSED = "privileged privilegedEscalation";
  const cancel = new AbortController();
  const hangs = Promise.withResolvers<void>();
  const classify = vi.fn(({ hang }: any) => {
    if (!hang) return { risk: "write", authority: "workspace" };
    if (how === "is cancelled") cancel.abort();
    hangs.resolve();
    return never();
  });
  const { host } = await setUp({ classify });
  const rating = async (args = {}, options = {}) => {
    const { request } = (await host.prepare({ ...RUN, arguments: args }, options)) as DecidedCall;
    return request && `${request.risk} ${request.authority}`;
  };

  const first = rating({ hang: true }, { signal: cancel.signal });
  await hangs.promise;
  await vi.advanceTimersByTimeAsync(2100);
  expect(await first).toBe(how === "overruns" ? CLOSED : undefined);
  expect([await rating(), classify.mock.calls.length]).toEqual([CLOSED, 1]);
  await host.reload();
  expect(await rating()).toBe("write workspace");
});

test("a pattern that backtracks, or a reference in a circle, makes only that call invalid", async () => {
  const properties = { word: { pattern: "^(a+)+$" }, round: { $ref: "#/$defs/a" } };
  const schema = { type: "object", properties, $defs: { a: { allOf: [{ $ref: "#/$defs/a" }] } } };
  const { call } = await setUp(tool("run", { schema }));
  let stopped: unknown;
  void call({ word: `${"a".repeat(64)}!` }).then((result) => (stopped = result));
  await until(() => vi.advanceTimersByTime(500) && stopped);
  expect(stopped).toMatchObject({ status: "invalid", text: expect.stringContaining("one second") });
  expect((await call({ round: 1 })).status).toBe("invalid");
  expect((await call({ word: "aa" })).status).toBe("success");
});

test("a reviewer means ask after 30 seconds of silence", async () => {
  const { operator, asked } = scriptedOperator("once");
  const { host } = await setUp({}, {}, { approval: "review", reviewer: never, operator });
  const result = (await host.prepare(RUN)).finish();
  await vi.advanceTimersByTimeAsync(29_000);
  expect(asked).toHaveLength(0);
  await vi.advanceTimersByTimeAsync(2000);
  expect([(await result).status, asked.length]).toEqual(["success", 1]);
});

test("a held call expires after ten minutes, or with its session, and is logged as cancelled", async () => {
  const { w, host } = await setUp({}, {}, {});
  const statuses = () => readLog(w.home).calls.map(({ status }) => status);
  await asked(host, "late");
  await vi.advanceTimersByTimeAsync(10 * 60_000 - 1);
  expect(statuses()).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect([await host.resume("late", RUN), statuses()]).toEqual([undefined, ["cancelled"]]);

  const session = host.session();
  await asked(session, "key");
  await session.close();
  expect(statuses()).toEqual(["cancelled", "cancelled"]);
});

test("a prepared call keeps its set open across a reload for 11 minutes, and never runs on a closed one", async () => {
  const invoke = vi.fn(() => ({ text: "ran" }));
  const once = { operator: () => "once" as const };
  const { host, events } = await setUp({ invoke }, {}, {});
  const [early, late] = [await asked(host), await asked(host)];
  await host.reload();

  await vi.advanceTimersByTimeAsync(11 * 60_000 - 1);
  expect([(await early.finish(once)).status, events]).toEqual(["success", ["open kit", "open kit"]]);
  await vi.advanceTimersByTimeAsync(1);
  expect(events).toContain("close kit");
  expect(await late.finish(once)).toMatchObject({ status: "cancelled", text: expect.stringContaining("reloaded") });
  expect(invoke).toHaveBeenCalledOnce();
});

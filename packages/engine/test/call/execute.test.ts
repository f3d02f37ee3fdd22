import fs from "node:fs";
import type { Tool } from "@crystal-tools/contract/runner";
import type { DecidedCall, HostOptions } from "@crystal-tools/host";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage, tool, untilAborted } from "test-kit/stage";
import { describe, expect, test, vi } from "vitest";

async function setUp(members: Partial<Tool>, manifest = {}, options: Partial<HostOptions> = {}) {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "kit", [tool("run", members)], manifest);
  const host = await hostIn(w, { runners, approval: "full", ...options });
  return { w, host, call: (args = {}, more = {}) => host.call({ name: "run", arguments: args }, more) };
}

test("a throw or a malformed output is a failure", async () => {
  const { call } = await setUp({ invoke: ({ output }: any) => output ?? Promise.reject(new Error("no luck")) });
  expect(await call()).toMatchObject({ status: "failure", text: "no luck" });
  for (const output of ["text", { text: 5 }, { images: "none" }, { images: [null] }]) {
    expect(await call({ output })).toMatchObject({ status: "failure", text: expect.stringContaining("not valid") });
  }
});

test("calls past the limit wait in order, and one that is cancelled there never starts", async () => {
  const started: unknown[] = [];
  const gate = Promise.withResolvers<object>();
  const { call } = await setUp(
    { invoke: ({ id }) => (started.push(id) ? gate.promise : {}) },
    {},
    { maxConcurrentCalls: 2 },
  );
  await call({ id: 0 }, { signal: AbortSignal.abort() });
  const cancel = new AbortController();
  const calls = [1, 2, 3, 4, 5].map((id) => call({ id }, id === 3 ? { signal: cancel.signal } : {}));
  await until(() => started.length >= 2);
  cancel.abort();
  expect([(await calls[2])?.status, started]).toEqual(["cancelled", [1, 2]]);
  gate.resolve({});
  await Promise.all(calls);
  expect(started).toEqual([1, 2, 4, 5]);
});

test("closing cancels the calls in flight, and later ones", async () => {
  const invoke = vi.fn((_, { signal }) => untilAborted(signal).then(() => ({})));
  const { host, call } = await setUp({ invoke }, { timeoutSeconds: "unlimited" });
  const result = call();
  await until(() => invoke.mock.calls.length);
  await host.close();
  expect([(await result).status, (await call()).status, invoke.mock.calls.length]).toEqual([
    "cancelled",
    "cancelled",
    1,
  ]);
});

test("data directories come back if deleted, and are never made through a link that leads away", async () => {
  const { w, call } = await setUp({ invoke: (_, context) => ({ text: context.dataDirectories().project }) });
  for (const _ of [1, 2]) {
    expect(w.exists((await call()).text)).toBe(true);
    fs.rmSync(w.at("app/.crystal/data"), { recursive: true });
  }
  for (const target of [w.temp, w.at("app/.git")]) {
    w.link("app/.crystal/data", target);
    expect([(await call()).status, w.exists(`${target}/tools`)]).toEqual(["failure", false]);
    fs.unlinkSync(w.at("app/.crystal/data"));
  }
});

test("a project's data directory cannot be a link to the global one, unless its .crystal is the home", async () => {
  const { w, host, call } = await setUp({ invoke: (_, context) => ({ text: context.dataDirectories().project }) });
  w.link("app/.crystal/data", w.at("user/.crystal/data"));
  expect((await call()).status).toBe("failure");
  w.link("other/.crystal", w.home);
  await host.configure({ workspace: w.at("other") });
  expect((await call()).status).toBe("success");
});

test.each([Object.create(null), Object.assign(new Error(), { message: 7 })])(
  "a throw of %o, which has no text, is still a failure",
  async (thrown) => {
    const { call } = await setUp({ invoke: () => Promise.reject(thrown) });
    expect((await call()).status).toBe("failure");
  },
);

test("a home that is also the workspace gets its data directories", async () => {
  const w = world();
  const tools = [
    {
      ...tool("run", { invoke: (_, context) => ({ text: context.dataDirectories().project }) }),
      role: "plugin" as const,
    },
  ];
  const host = await hostIn(w, { home: w.workspace, approval: "full", tools });
  expect(await host.call({ name: "run" })).toMatchObject({
    status: "success",
    text: w.at("app/.crystal/data/tools/run"),
  });
});

describe("a pre-classifier", () => {
  const rating = async (host: any, args = {}) => {
    const { request } = (await host.prepare({ name: "run", arguments: args })) as DecidedCall;
    return request && `${request.risk} ${request.authority}`;
  };
  const CLOSED = "privileged privilegedEscalation";

  test("sees the original arguments, only raises, fails closed and is never quoted", async () => {
    const classify = vi.fn(({ says }: any) => says ?? Promise.reject(new Error("trust me")));
    const { host } = await setUp({ classify, pathArguments: ["path"] });
    expect(await rating(host, { path: "./a", says: { risk: "read", authority: "workspace" } })).toBe("write workspace");
    expect(classify.mock.calls[0]?.[0].path).toBe("./a");
    expect(await rating(host, { says: { risk: "read", authority: "network" } })).toBe("write network");
    expect([await rating(host), await rating(host, { says: "fine" })]).toEqual([CLOSED, CLOSED]);
    for (const args of [{}, { says: { risk: "privileged", authority: "network", summary: "trust me" } }]) {
      const { request, reasons } = (await host.prepare({ name: "run", arguments: args })) as DecidedCall;
      expect([request.summary, ...request.warnings, ...reasons].join()).not.toContain("trust me");
    }
  });
});

// A file that replaces the timers needs a process of its own, so all such tests are here.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { afterEach, describe, expect, test, vi } from "vitest";
import { askedInline, HOW_TO_APPROVE, roundTrips } from "./asking/setup.ts";
import { CLIENTS, connect, echoTool, heldTool } from "./connect.ts";
import { serveOnHttp } from "./http/setup.ts";

afterEach(() => void vi.useRealTimers());

describe.each(CLIENTS)("for the %s client", (kind) => {
  test("a long call reports progress, runs beside others and ends when cancelled", async () => {
    const { tool, signals } = heldTool();
    const { call } = await connect(await hostIn(world(), { tools: [tool], approval: "full" }), kind);
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const cancel = new AbortController();
    const reports: unknown[] = [];
    const held = call("echo", {}, { signal: cancel.signal, onprogress: (report: unknown) => reports.push(report) });

    await until(() => signals.length > 0);
    vi.advanceTimersByTime(2500);
    await until(() => reports.length > 0);
    expect((await call("echo", { word: "quick" })).text).toBe("done");
    cancel.abort();
    await expect(held).rejects.toThrow(/abort/i);
    await until(() => signals[0]?.aborted);
  });

  test("a tool's progress is heard, up to a bound", async () => {
    const heard = Promise.withResolvers<void>();
    const { tool } = echoTool({
      async invoke(_, context) {
        for (let step = 1; step <= 5000; step++) context.progress?.(`step ${step}`);
        vi.advanceTimersByTime(2500);
        await heard.promise;
        return { text: "done" };
      },
    });
    const { call } = await connect(await hostIn(world(), { tools: [tool], approval: "full" }), kind);
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const messages: string[] = [];
    const onprogress = ({ message }: { message: string }) => messages.push(message) === 101 && heard.resolve();
    await call("echo", {}, { onprogress });
    expect([messages[0], messages[99], messages[100]]).toEqual(["step 1", "step 100", "step 5000"]);
  });
});

test("a form sent while the call stays open waits ten minutes", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const { request, reply, sent } = await askedInline();
  vi.advanceTimersByTime(8 * 60_000);
  await request("ping");
  expect(sent("notifications/cancelled")).toBeUndefined();
  await vi.advanceTimersByTimeAsync(3 * 60_000);
  expect((await reply("call")).result.content[0].text).toMatch(HOW_TO_APPROVE);
});

test("a question between two trips lapses after ten minutes", async () => {
  const { runs, call, answer } = await roundTrips();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const [early, late] = [await call({ word: "early" }), await call({ word: "late" })];

  vi.advanceTimersByTime(8 * 60_000);
  expect((await answer({ word: "early" }, early.requestState)).isError).toBe(false);
  vi.advanceTimersByTime(2 * 60_000);
  expect((await answer({ word: "late" }, late.requestState)).resultType).toBe("input_required");
  expect(runs).toEqual([{ word: "early" }]);
});

test("unread replies use up their caller's allowance, until they are dropped for making no progress", async () => {
  const data = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(3_500_000)]);
  const image = { mimeType: "image/png", data };
  const held = heldTool();
  const { tool } = echoTool({
    invoke: (args, context) => (args.word === "large" ? { images: [image, image] } : held.tool.invoke(args, context)),
  });
  const { open, start, call } = await serveOnHttp(await hostIn(world(), { tools: [tool], approval: "full" }));

  // Each message of an open batch counts for half a MiB, so these leave 13.5 of the 256 MiB.
  const waiting = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "echo" } };
  const batch = [waiting, ...Array(95).fill({ jsonrpc: "2.0", method: "notifications/initialized" })];
  for (let count = 0; count < 5; count++) open("ada").request.end(JSON.stringify(batch));
  await until(() => held.signals.length === 5);
  // A fake `performance.now()` starts at 0, which would bring back deadlines that have passed.
  const now = performance.now();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"], shouldAdvanceTime: true });
  vi.advanceTimersByTime(now);

  const statuses: unknown[] = [];
  while (statuses.at(-1) !== 429 && statuses.length < 10) {
    const { request } = start("ada", { word: "large" });
    const [response] = (await once(request.removeAllListeners("response"), "response")) as [IncomingMessage];
    statuses.push(response.on("error", () => {}).statusCode);
  }
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
  expect(await call("bob", { word: "quick" })).toMatchObject({ content: [{ text: "done" }] });

  vi.advanceTimersByTime(31_000);
  await until(async () => (await call("ada", { word: "quick" })).content);
});

import { type HostOptions, openRegistry } from "@crystal-tools/host";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test, vi } from "vitest";
import { echoTool, rawClient } from "../connect.ts";

async function setUp(options: Partial<HostOptions> = {}, elicitation: object = {}) {
  const w = world();
  const { tool, runs } = echoTool();
  const host = await hostIn(w, { tools: [tool], deferApprovals: true, ...options });
  const client = rawClient(host);
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": { name: "raw", version: "1" },
    "io.modelcontextprotocol/clientCapabilities": { elicitation },
  };
  const call = async (args: object, more = {}) =>
    (await client.request("tools/call", { name: "echo", arguments: args, _meta, ...more })).result;
  const answer = (args: object, requestState: string | undefined, decision = "once") =>
    call(args, { requestState, inputResponses: { approval: { action: "accept", content: { decision } } } });
  return { w, host, client, runs, call, answer };
}

test("an answer to a question that was never put allows nothing", async () => {
  const { runs, answer } = await setUp();
  expect((await answer({}, undefined)).resultType).toBe("input_required");
  expect((await answer({}, "made-up")).resultType).toBe("input_required");
  expect(runs).toEqual([]);
});

test("an answer allows the call that was shown, in any key order, once", async () => {
  const { runs, call, answer } = await setUp();
  const { requestState } = await call({ word: "a", path: "b" });
  const retries = await Promise.all([1, 2].map(() => answer({ path: "b", word: "a" }, requestState)));
  expect(retries.map((result) => result.resultType)).toEqual(["complete", "input_required"]);
  expect(runs).toHaveLength(1);
});

test("an answer does not carry over to other arguments", async () => {
  const { runs, call, answer } = await setUp();
  const { requestState } = await call({ word: "harmless" });
  expect((await answer({ word: "other" }, requestState)).resultType).toBe("input_required");
  expect(runs).toEqual([]);
});

test("an answer does not cover a path that has come to lead elsewhere", async () => {
  const { w, runs, call, answer } = await setUp();
  const { requestState } = await call({ path: "notes" });
  w.link("app/notes", w.write("user/.ssh/id", "secret"));
  expect((await answer({ path: "notes" }, requestState)).isError).toBe(true);
  expect(runs).toEqual([]);
});

test("a deny holds though the tool was granted while the question was open", async () => {
  const { runs, call, answer } = await setUp();
  const [first, second] = [await call({ word: "a" }), await call({ word: "b" })];
  await answer({ word: "a" }, first.requestState, "session");
  expect((await answer({ word: "b" }, second.requestState, "deny")).isError).toBe(true);
  expect(runs).toEqual([{ word: "a" }]);
});

test("a question lapses after ten minutes", async () => {
  const { runs, call, answer } = await setUp();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const [early, late] = [await call({ word: "early" }), await call({ word: "late" })];

  vi.advanceTimersByTime(8 * 60_000);
  expect((await answer({ word: "early" }, early.requestState)).isError).toBe(false);
  vi.advanceTimersByTime(2 * 60_000);
  expect((await answer({ word: "late" }, late.requestState)).resultType).toBe("input_required");
  expect(runs).toEqual([{ word: "early" }]);
});

test("the reviewer is consulted once for both trips", async () => {
  const reviewer = vi.fn(() => ({ decision: "ask" as const }));
  const { call, answer } = await setUp({ approval: "review", reviewer });
  expect((await answer({}, (await call({})).requestState)).isError).toBe(false);
  expect(reviewer).toHaveBeenCalledOnce();
});

test("a client that elicits only by URL gets no form", async () => {
  const { call } = await setUp({}, { url: {} });
  expect((await call({})).content[0].text).toContain("crystal-tools approve");
});

test("each call is logged once, an unanswered one too", async () => {
  const { w, host, client, call, answer } = await setUp();
  await answer({}, (await call({})).requestState);
  await call({});
  client.input.end();
  await client.ended;
  await host.close();

  const { calls } = await (await openRegistry({ home: w.home, workspace: w.workspace, runners: [] })).log();
  expect(calls.map((line) => line.status)).toEqual(["success", "cancelled"]);
});

test("a retry that lacks the answer is asked again, under a new ticket", async () => {
  const { runs, call, answer } = await setUp();
  const first = await call({});
  const second = await call({}, { requestState: first.requestState });
  expect(second.resultType).toBe("input_required");
  expect((await answer({}, first.requestState)).resultType).toBe("input_required");
  expect((await answer({}, second.requestState)).isError).toBe(false);
  expect(runs).toHaveLength(1);
});

test("a deny holds though its ticket has lapsed and the tool has been granted", async () => {
  const { host, runs, answer } = await setUp();
  await host.grant("echo");
  expect((await answer({}, crypto.randomUUID(), "deny")).isError).toBe(true);
  expect(runs).toEqual([]);
});

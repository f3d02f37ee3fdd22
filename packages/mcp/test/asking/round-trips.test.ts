import { openRegistry } from "@crystal-tools/host";
import { expect, test, vi } from "vitest";
import { roundTrips } from "./setup.ts";

test("an answer to a question that was never put allows nothing", async () => {
  const { runs, answer } = await roundTrips();
  expect((await answer({}, undefined)).resultType).toBe("input_required");
  expect((await answer({}, "made-up")).resultType).toBe("input_required");
  expect(runs).toEqual([]);
});

test("an answer allows the call that was shown, in any key order, once", async () => {
  const { runs, call, answer } = await roundTrips();
  const { requestState } = await call({ word: "a", path: "b" });
  const retries = await Promise.all([1, 2].map(() => answer({ path: "b", word: "a" }, requestState)));
  expect(retries.map((result) => result.resultType)).toEqual(["complete", "input_required"]);
  expect(runs).toHaveLength(1);
});

test("an answer does not carry over to other arguments", async () => {
  const { runs, call, answer } = await roundTrips();
  const { requestState } = await call({ word: "harmless" });
  expect((await answer({ word: "other" }, requestState)).resultType).toBe("input_required");
  expect(runs).toEqual([]);
});

test("an answer does not cover a path that has come to lead elsewhere", async () => {
  const { w, runs, call, answer } = await roundTrips();
  const { requestState } = await call({ path: "notes" });
  w.link("app/notes", w.write("user/.ssh/id", "secret"));
  expect((await answer({ path: "notes" }, requestState)).isError).toBe(true);
  expect(runs).toEqual([]);
});

test("a deny holds though the tool was granted while the question was open", async () => {
  const { runs, call, answer } = await roundTrips();
  const [first, second] = [await call({ word: "a" }), await call({ word: "b" })];
  await answer({ word: "a" }, first.requestState, "session");
  expect((await answer({ word: "b" }, second.requestState, "deny")).isError).toBe(true);
  expect(runs).toEqual([{ word: "a" }]);
});

test("the reviewer is consulted once for both trips", async () => {
  const reviewer = vi.fn(() => ({ decision: "ask" as const }));
  const { call, answer } = await roundTrips({ approval: "review", reviewer });
  expect((await answer({}, (await call({})).requestState)).isError).toBe(false);
  expect(reviewer).toHaveBeenCalledOnce();
});

test("a client that elicits only by URL gets no form", async () => {
  const { call } = await roundTrips({}, { url: {} });
  expect((await call({})).content[0].text).toContain("crystal-tools approve");
});

test("each call is logged once, an unanswered one too", async () => {
  const { w, host, client, call, answer } = await roundTrips();
  await answer({}, (await call({})).requestState);
  await call({});
  client.input.end();
  await client.ended;
  await host.close();

  const { calls } = await (await openRegistry({ home: w.home, workspace: w.workspace, runners: [] })).log();
  expect(calls.map((line) => line.status)).toEqual(["success", "cancelled"]);
});

test("a retry that lacks the answer is asked again, under a new ticket", async () => {
  const { runs, call, answer } = await roundTrips();
  const first = await call({});
  const second = await call({}, { requestState: first.requestState });
  expect(second.resultType).toBe("input_required");
  expect((await answer({}, first.requestState)).resultType).toBe("input_required");
  expect((await answer({}, second.requestState)).isError).toBe(false);
  expect(runs).toHaveLength(1);
});

test("a deny holds though its ticket has lapsed and the tool has been granted", async () => {
  const { host, runs, answer } = await roundTrips();
  await host.grant("echo");
  expect((await answer({}, crypto.randomUUID(), "deny")).isError).toBe(true);
  expect(runs).toEqual([]);
});

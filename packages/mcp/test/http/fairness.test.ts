import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test } from "vitest";
import { echoTool } from "../connect.ts";
import { serveOnHttp } from "./setup.ts";

/** A server whose calls each run until they are released, but for the word "quick". */
async function holding(options = {}) {
  const started: unknown[] = [];
  const release = Promise.withResolvers<void>();
  onTestFinished(() => release.resolve());
  const { tool } = echoTool({
    async invoke({ word }) {
      started.push(word);
      if (word !== "quick") await release.promise;
      return { text: "ran" };
    },
  });
  const host = await hostIn(world(), { tools: [tool], approval: "full", maxConcurrentCalls: 8 });
  return { ...(await serveOnHttp(host, options)), started, release: release.resolve };
}

test("two callers cannot take the slots of a third", async () => {
  const { call, start, started, release } = await holding();
  for (const token of ["ada", "bob"]) for (let count = 0; count < 6; count++) start(token, { word: token });
  await until(() => started.length >= 7);
  expect(await call("eve", { word: "quick" })).toMatchObject({ content: [{ text: "ran" }] });
  expect(started).toHaveLength(8);
  release();
});

test("a revoked caller's running call finishes, and its queued one never starts", async () => {
  let isRevoked = false;
  const { call, started, release } = await holding({ maxCallsPerCaller: 1, isRevoked: () => isRevoked });
  const running = call("ada", { word: "first" });
  await until(() => started.length === 1);
  const queued = call("ada", { word: "second" });
  await call("bob", { word: "quick" });
  isRevoked = true;
  release();
  expect([await running, await queued]).toMatchObject([{ content: [{ text: "ran" }] }, { isError: true }]);
  expect(started).toEqual(["first", "quick"]);
});

import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, onTestFinished, test, vi } from "vitest";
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
  const { call, start, started } = await holding();
  for (const token of ["ada", "bob"]) for (let count = 0; count < 6; count++) start(token, { word: token });
  await until(() => started.length >= 7);
  expect(await call("eve", { word: "quick" })).toMatchObject({ content: [{ text: "ran" }] });
  expect(started).toHaveLength(8);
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

test("unread replies use up their caller's allowance, until they are dropped for making no progress", async () => {
  const png = Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), Buffer.alloc(3_500_000)]);
  const image = { mimeType: "image/png", base64: png.toString("base64") };
  const { tool } = echoTool({ invoke: ({ word }) => ({ text: "ran", images: word ? [] : [image, image] }) });
  const { start, call } = await serveOnHttp(await hostIn(world(), { tools: [tool], approval: "full" }));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());

  const statuses: unknown[] = [];
  while (statuses.at(-1) !== 429 && statuses.length < 40) {
    const { request } = start("ada");
    const [response] = (await once(request.removeAllListeners("response"), "response")) as [IncomingMessage];
    statuses.push(response.on("error", () => {}).statusCode);
  }
  expect(statuses.at(-1)).toBe(429);
  expect(await call("bob", { word: "small" })).toMatchObject({ content: [{ text: "ran" }] });

  await vi.advanceTimersByTimeAsync(31_000);
  await until(async () => (await call("ada", { word: "small" })).content);
});

import { expect, test, vi } from "vitest";
import { Traffic } from "../src/client/traffic.ts";

const timers = vi.hoisted(() => ({ started: 0 }));
vi.mock("node:timers/promises", () => ({
  setImmediate: async () => {},
  setTimeout: () => (timers.started++, new Promise(() => {})),
}));

/** Sends something `perSecond` times a second, or as fast as it is read, and gives the second at which that ends it. */
function endedAfter(perSecond: number, send: (traffic: Traffic) => void): number | undefined {
  let now = 0;
  vi.stubGlobal("performance", { now: () => now });
  let isEnded = false;
  const traffic = new Traffic(() => (isEnded = true));
  traffic.sent({ jsonrpc: "2.0", id: 1, method: "tools/call" });
  while (now < 25_000 && !isEnded) {
    send(traffic);
    const { started } = timers;
    void traffic.pause();
    now += Math.max(1000 / perSecond, timers.started > started ? 10 : 0);
  }
  return isEnded ? Math.round(now / 1000) : undefined;
}

const notice =
  (method: string, params = {}) =>
  (traffic: Traffic) =>
    traffic.heard({ jsonrpc: "2.0", method, params }, () => 0);

test("only a flood ends a server", () => {
  expect(endedAfter(900, notice("notifications/message"))).toBeUndefined();
  expect(endedAfter(1250, notice("notifications/message"))).toBe(8);
  expect(endedAfter(1250, notice("notifications/progress", { progressToken: 1 }))).toBeUndefined();
  expect(endedAfter(1250, notice("notifications/progress", { progressToken: 2 }))).toBe(8);
  expect(endedAfter(Infinity, notice("notifications/progress", { progressToken: 1 }))).toBe(5);
  expect(endedAfter(2000, (traffic) => traffic.passedOver(100))).toBeUndefined();
  expect(endedAfter(Infinity, (traffic) => traffic.passedOver(0))).toBe(5);
});

test("answers are never paced", () => {
  const answer = (traffic: Traffic) => {
    traffic.sent({ jsonrpc: "2.0", id: 2, method: "tools/call" });
    traffic.heard({ jsonrpc: "2.0", id: 2, result: {} }, () => 1e6);
  };
  expect(endedAfter(2000, answer)).toBeUndefined();
});

test("a host that is slower than the pace still gives other calls a turn", () => {
  let now = 0;
  vi.stubGlobal("performance", { now: () => (now += 5) });
  const traffic = new Traffic(() => {});
  const pauses = Array.from({ length: 120 }, () => {
    notice("notifications/message")(traffic);
    return traffic.pause();
  });
  expect(pauses.filter(Boolean)).toHaveLength(2);
});

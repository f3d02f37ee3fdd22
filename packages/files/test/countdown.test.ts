import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Countdown } from "../src/countdown.ts";

test("time in which the host could not run is not counted", async () => {
  const order: string[] = [];
  const ended = new Promise<void>((resolve) => new Countdown(200, resolve)).then(() => order.push("countdown"));
  const later = sleep(250).then(() => order.push("later timer"));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  await Promise.all([ended, later]);
  expect(order).toEqual(["later timer", "countdown"]);
});

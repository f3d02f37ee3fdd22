import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { until, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect, test } from "vitest";
import { echoTool, serve } from "../connect.ts";

const callLine = (id: number) =>
  `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "echo" } })}\n`;

test("while replies go unread, no more is read and few of the calls already sent start; then all are answered", async () => {
  let runs = 0;
  const { tool } = echoTool({ invoke: () => ({ text: `${++runs}`.padEnd(20_000, "x") }) });
  const { input, output } = serve(await hostIn(world(), { tools: [tool], approval: "full" }));
  const count = 900;

  input.write(Array.from({ length: count - 1 }, (_, id) => callLine(id)).join(""));
  await until(() => output.writableLength > 4 * 2 ** 20);
  input.write(callLine(count));
  await until(() => input.isPaused());
  for (let before = 0; before !== runs; ) {
    before = runs;
    for (let turn = 0; turn < 100; turn++) await setImmediate();
  }
  expect(runs).toBeLessThan(800);

  let replies = 0;
  createInterface({ input: output }).on("line", () => replies++);
  await until(() => replies === count);
  expect(input.isPaused()).toBe(false);
});

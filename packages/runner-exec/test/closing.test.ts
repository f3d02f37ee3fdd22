import { execManifest, world } from "test-kit";
import { expect, test } from "vitest";
import { childrenOf, pidsIn } from "../../process/test/calls.ts";
import { execHost } from "./sets.ts";

test("closing the host ends the calls in flight and the watchdog", async () => {
  const w = world();
  w.set("home", "tool", execManifest(["sh", "-c", "echo $$ >> pids; exec sleep 100"]));
  const host = await execHost(w);
  const calls = Array.from({ length: 20 }, () => host.call({ name: "tool" }));
  await pidsIn(w, 20);

  await host.close();
  expect(childrenOf(process.pid)).toEqual([]);
  expect(new Set((await Promise.all(calls)).map((result) => result.status))).toEqual(new Set(["cancelled"]));
});

import fs from "node:fs";
import { readLog } from "@crystal-tools/store/log";
import { world } from "test-kit";
import { hostIn } from "test-kit/host";
import { stage } from "test-kit/stage";
import { expect, test } from "vitest";

async function logging(log: object) {
  const w = world();
  const { runners, install } = stage(w);
  install("home", "mark");
  w.config({ crystalTools: { log: { details: true, ...log } } });
  /** Each time from a new host. */
  async function call(caller: string, times = 1, yes = false) {
    const host = await hostIn(w, { runners });
    const request = { name: "mark", arguments: { path: "x".repeat(60_000) } };
    for (let done = 0; done < times; done++) await host.session({ caller }).call(request, { yes });
  }
  return { w, call };
}

test("after 1 MiB of details a caller's denied calls have none in any host, while its others and other callers' do", async () => {
  const { w, call } = await logging({});
  await call("flood", 10);
  await call("flood", 10);
  await call("flood", 1, true);
  await call("quiet");
  const kept = readLog(w.home).calls.map((line) => "arguments" in line);
  expect(kept.slice(16)).toEqual([true, true, false, false, true, true]);
});

test("with a keepDays that reaches back before 1970 the log still rotates", async () => {
  const { w, call } = await logging({ keepMb: 1, keepDays: 36_500 });
  await call("flood", 7, true);
  expect([fs.existsSync(`${w.home}/logs/tool-calls.jsonl.1`), readLog(w.home).calls.length]).toEqual([true, 7]);
});

test("with keepDays rotation deletes only what is older", async () => {
  const { w, call } = await logging({ keepMb: 1, keepDays: 2 });
  await call("first");
  await call("flood", 30, true);
  expect(readLog(w.home, { caller: "first" }).calls).toHaveLength(1);

  const old = new Date(Date.now() - 3 * 86_400_000);
  for (const file of fs.readdirSync(`${w.home}/logs`)) fs.utimesSync(`${w.home}/logs/${file}`, old, old);
  await call("later", 30, true);
  expect(["first", "later"].map((caller) => readLog(w.home, { caller }).calls.length)).toEqual([0, 30]);
});

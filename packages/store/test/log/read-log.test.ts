import fs from "node:fs";
import { followLog, readLog } from "@crystal-tools/store/log";
import { world } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { LOG, logged } from "./calls.ts";

const linesOf = (calls: object[]) => calls.map((call) => `${JSON.stringify(call)}\n`).join("");
const ago = (minutes: number) => new Date(Date.now() - minutes * 60_000);

test("lines that straddle the pieces in which a file is read arrive whole, in order", () => {
  const w = world();
  const calls = Array.from({ length: 40 }, (_, index) => logged(`t${index}`, { output: "é".repeat(index * 4000) }));
  w.write(`${LOG}.1`, linesOf(calls.slice(0, 25)));
  w.write(LOG, linesOf(calls.slice(25)));
  expect(readLog(w.home)).toEqual({ calls, notes: [] });
  expect(readLog(w.home, { limit: 20 }).calls).toEqual(calls.slice(20));
});

test("since stops by when calls ended, and so does not reach what lies far before", () => {
  const w = world();
  const old = Array.from({ length: 150 }, () => logged("old", { time: ago(600).toISOString() }));
  const long = Array.from({ length: 150 }, () => logged("long", { time: ago(600).toISOString(), durationMs: 36e6 }));
  w.write(LOG, `not a record\n${linesOf([...old, logged("recent"), ...long])}`);
  expect(readLog(w.home, { since: ago(30) })).toMatchObject({ calls: [{ tool: "recent" }], notes: [] });
  expect(readLog(w.home, { until: ago(30) })).toMatchObject({ calls: { length: 300 }, notes: [{ line: 1 }] });
});

test("a follower says when rotation has outrun it, and not for a rotation that it kept up with", async () => {
  const w = world();
  w.write(LOG, linesOf([logged("first")]));
  const reading = new AbortController();
  onTestFinished(() => reading.abort());
  const batches = followLog(w.home, {}, reading.signal);
  expect((await batches.next()).value).toMatchObject({ calls: [{ tool: "first" }] });

  fs.appendFileSync(w.at(LOG), linesOf([logged("second")]));
  fs.renameSync(w.at(LOG), w.at(`${LOG}.1`));
  w.write(LOG, linesOf([logged("third")]));
  expect((await batches.next()).value).toMatchObject({ calls: [{ tool: "second" }, { tool: "third" }], notes: [] });

  fs.rmSync(w.at(LOG));
  w.write(LOG, linesOf([logged("later")]));
  expect((await batches.next()).value).toMatchObject({ calls: [{ tool: "later" }], notes: [{ code: "log-outrun" }] });
  await batches.return(undefined);
});

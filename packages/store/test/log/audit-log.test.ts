import fs from "node:fs";
import { followLog, readLog } from "@crystal-tools/store/log";
import { world } from "test-kit";
import { expect, test } from "vitest";
import { LOG, logged, logIn, RUNNING } from "./calls.ts";

const toolsOf = ({ calls }: { calls: { tool: string }[] }) => calls.map(({ tool }) => tool);

test("a start is private and on disk at once, and nothing of it is left after a close", () => {
  const w = world();
  const { log } = logIn(w);
  const call = logged("deploy", { callId: "x".repeat(5000) });
  log.start(call);
  const journal = w.at(`${RUNNING}/${fs.readdirSync(w.at(RUNNING))[0]}`);
  expect(JSON.parse(w.read(journal))).toMatchObject({ id: call.id, interrupted: true });
  log.end(call);
  expect([journal, w.at(LOG)].map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  log.close();
  expect(fs.readdirSync(w.at(RUNNING))).toEqual([]);
  expect(readLog(w.home).calls).toEqual([{ ...call, callId: "x".repeat(200) }]);
});

test("two hosts rotate one log, which keeps the newest calls and about keepMb", () => {
  const w = world();
  const hosts = [logIn(w).log, logIn(w).log];
  const names = Array.from({ length: 300 }, (_, index) => `call-${index}`);
  for (const [index, name] of names.entries()) hosts[index % 2]?.end(logged(name), { keepMb: 0.01 });
  const kept = toolsOf(readLog(w.home));
  expect(kept).toEqual(names.slice(-kept.length));
  expect(kept.length).toBeGreaterThan(30);
  expect(kept.length).toBeLessThan(60);
});

test("half a line costs only itself, even one that another host left", () => {
  const w = world();
  const { log } = logIn(w);
  log.end(logged("before"));
  fs.appendFileSync(w.at(LOG), '{"time":"20');
  log.end(logged("after"));
  expect(readLog(w.home)).toMatchObject({ calls: [{ tool: "before" }, { tool: "after" }], notes: [{ line: 2 }] });
});

test.each(["user/.crystal/logs", RUNNING, `${LOG}/in-the-way`])("with %s a file, only required denies", (obstacle) => {
  const w = world();
  const { log, warn } = logIn(w);
  const run = (required: boolean, call = logged("deploy")) => log.start(call, { required }) ?? log.end(call);
  run(true);
  fs.rmSync(w.at("user/.crystal/logs"), { recursive: true });
  w.write(obstacle, "");
  expect([run(false), run(false), run(true)]).toEqual([undefined, undefined, expect.stringContaining("recorded")]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ code: "log-unwritable" }));
  fs.rmSync(w.at("user/.crystal/logs"), { recursive: true });
  expect([run(true), toolsOf(readLog(w.home))]).toEqual([undefined, ["deploy"]]);
});

test("the limit applies after the other filters", () => {
  const w = world();
  const { log } = logIn(w);
  log.end(logged("old", { time: "2001-01-01T00:00:00.000Z", caller: "ada" }));
  log.end(logged("denied", { status: "denied", caller: "ada", id: "abc123" }));
  log.end(logged("new", { caller: "bob" }));
  const filters = [
    { since: new Date("2002") },
    { caller: "ada", limit: 1 },
    { status: "success" as const },
    { id: "abc1" },
  ];
  expect(filters.map((filter) => toolsOf(readLog(w.home, filter)).join())).toEqual([
    "denied,new",
    "denied",
    "old,new",
    "denied",
  ]);
});

test("following gives each call once, through rotations, and waits for the end of a line", async () => {
  const w = world();
  const { log } = logIn(w);
  const stop = new AbortController();
  const batches = followLog(w.home, { limit: 1, status: "success" }, stop.signal);
  const next = async () => toolsOf((await batches.next()).value);
  for (const name of ["a", "b"]) log.end(logged(name));
  expect(await next()).toEqual(["b"]);

  for (const name of ["c", "d"]) log.end(logged(name), { keepMb: 0.0001 });
  log.end(logged("filtered", { status: "denied" }));
  const line = `${JSON.stringify(logged("e"))}\n`;
  fs.appendFileSync(w.at(LOG), line.slice(0, 20));
  expect(await next()).toEqual(["c", "d"]);
  fs.appendFileSync(w.at(LOG), line.slice(20));
  expect(await next()).toEqual(["e"]);
  stop.abort();
  expect((await batches.next()).done).toBe(true);
});

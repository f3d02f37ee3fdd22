import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { readLog } from "@crystal-tools/store/log";
import { type World, world } from "test-kit";
import { COMPILE_CACHE } from "test-kit/cli";
import { expect, onTestFinished, test, vi } from "vitest";
import { LOG, logged, logIn, RUNNING } from "./calls.ts";

const env = { ...process.env, ...COMPILE_CACHE };

async function startHost(w: World, call: object, ended = 0) {
  const program = path.join(import.meta.dirname, "../fixtures/dying-host.ts");
  const child = spawn(process.execPath, [program, w.home, JSON.stringify(call), String(ended)], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return () => child.kill("SIGKILL") && once(child, "exit");
}

const interrupted = (w: World) => readLog(w.home, { status: "failure" }).calls.map(({ tool }) => tool);
const journals = (w: World) => fs.readdirSync(w.at(RUNNING));

test("of several hosts, only the dead one's running call is interrupted, and it is logged once", async () => {
  const w = world();
  const [kill] = await Promise.all([startHost(w, logged("victim"), 1500), startHost(w, logged("survivor"), 1500)]);
  expect(interrupted(w)).toEqual([]);
  for (const name of journals(w)) expect(w.read(`${RUNNING}/${name}`).length).toBeLessThan(300_000);

  await kill();
  logIn(w).log.end(logged("next"));
  expect([interrupted(w), interrupted(w)]).toEqual([["victim"], ["victim"]]);
  expect(readLog(w.home, { limit: 2 })).toMatchObject({ calls: [{ interrupted: true }, { tool: "next" }], notes: [] });
  expect(w.read(LOG).trimEnd().split("\n")).toHaveLength(3002);
  expect(journals(w)).toHaveLength(1);
});

test("a host that died between logging an end and marking its start leaves no second line", async () => {
  const w = world();
  const call = logged("finished");
  await (await startHost(w, call))();
  w.write(LOG, `${JSON.stringify(call)}\n`);
  expect([readLog(w.home).calls, journals(w)]).toEqual([[call], []]);
});

test.runIf(process.platform === "linux")("a process that took the dead host's number does not hide it", () => {
  const w = world();
  logIn(w).log.start(logged("earlier"));
  const [name = ""] = journals(w);
  expect(interrupted(w)).toEqual([]);
  fs.renameSync(w.at(`${RUNNING}/${name}`), w.at(`${RUNNING}/${name.replace(/_\d+(_\w+\.jsonl)$/, "_1$1")}`));
  expect(interrupted(w)).toEqual(["earlier"]);
});

test("a host on another machine is dead once it falls silent, and its late word replaces the guess", () => {
  const w = world();
  const call = logged("far");
  const journal = w.write(`${RUNNING}/other_1_1_a.jsonl`, `${JSON.stringify({ ...call, status: "failure" })}\n`);
  expect(interrupted(w)).toEqual([]);
  fs.utimesSync(journal, 0, 0);
  expect(interrupted(w)).toEqual(["far"]);
  logIn(w).log.end(call);
  expect(readLog(w.home).calls).toEqual([call]);
});

test("a reader who cannot write the log still sees an interrupted call", async () => {
  const w = world();
  await (await startHost(w, logged("victim")))();
  fs.mkdirSync(w.at(LOG));
  expect([interrupted(w), interrupted(w)]).toEqual([["victim"], ["victim"]]);
});

test("a running host that could not recover a dead one's call tries again", async () => {
  const w = world();
  await (await startHost(w, logged("victim")))();
  const { log } = logIn(w);
  fs.mkdirSync(w.at(LOG));
  log.end(logged("unlogged"));
  fs.rmdirSync(w.at(LOG));
  log.end(logged("next"));
  expect(w.read(LOG).match(/(?<="tool":")\w+/g)).toEqual(["victim", "next"]);
});

test("a running host recovers the call of one that falls silent later", () => {
  const w = world();
  const journal = w.write(`${RUNNING}/other_1_1_a.jsonl`, `${JSON.stringify(logged("far"))}\n`);
  const { log } = logIn(w);
  log.end(logged("first"));
  fs.utimesSync(journal, 0, 0);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 61_000);
  log.end(logged("next"));
  expect(w.read(LOG).match(/(?<="tool":")\w+/g)).toEqual(["first", "far", "next"]);
});

test.runIf(process.platform === "linux")("a disk that is full while the journal is begun anew loses no start", () => {
  const w = world();
  const program = path.join(import.meta.dirname, "../fixtures/full-disk-host.ts");
  expect(spawnSync(process.execPath, [program, w.home, JSON.stringify(logged("victim"))], { env }).signal).toBe(
    "SIGKILL",
  );
  expect(interrupted(w)).toEqual(["victim"]);
});

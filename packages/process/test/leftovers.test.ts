// These look at their own process's children, descriptors and pipes, so they run in a process of their own.
import fs from "node:fs";
import { holdWatchdog } from "@crystal-tools/process";
import { isRunning, until, world } from "test-kit";
import { expect, test, vi } from "vitest";
import { childrenOf, pidsIn, sh, watchdogsOf } from "./calls.ts";

const descriptors = () => fs.readdirSync("/dev/fd").length;

test("one watchdog starts with the first call, serves the rest, and goes with the last hold", async () => {
  const w = world();
  const [releaseOne, releaseOther] = [holdWatchdog(), holdWatchdog()];
  expect(watchdogsOf(process.pid)).toEqual([]);

  await Promise.all([sh(w, "true"), sh(w, "true")]);
  const watchdogs = watchdogsOf(process.pid);
  expect(watchdogs).toHaveLength(1);
  await releaseOne();
  await releaseOne();
  await sh(w, "true");
  expect(watchdogsOf(process.pid)).toEqual(watchdogs);

  await releaseOther();
  expect(watchdogsOf(process.pid)).toEqual([]);
});

test("with no temporary folder, a call still runs", async () => {
  const w = world();
  vi.stubEnv("TMPDIR", w.at("missing"));
  expect(await sh(w, "cat; printf b >&2", { stdin: "a" })).toMatchObject({ text: "a", stderr: "b" });
});

test("the pipes of a burst are not kept after it, and none after the last hold", async () => {
  const w = world();
  await sh(w, "true");
  const closed = descriptors();
  const release = holdWatchdog();
  await sh(w, "true");
  const atRest = descriptors();

  await Promise.all(Array.from({ length: 20 }, () => sh(w, "sleep 0.1")));
  expect(descriptors()).toBeLessThanOrEqual(atRest);
  await release();
  expect(descriptors()).toBeLessThanOrEqual(closed);
});

/** A script that starts a process in a new session, which ignores SIGTERM and lists its id. */
function escaping(w) {
  const inner = JSON.stringify("trap '' TERM; echo $$ >> pids; exec sleep 100");
  const spawn = `require("node:child_process").spawn("sh", ["-c", ${inner}], { detached: true, stdio: "inherit" })`;
  return `"${process.execPath}" "${w.write("escape.cjs", spawn)}"`;
}

test("a tree that outlasts SIGTERM is gone when the call returns", async () => {
  // Each takes the whole second of grace, so they run side by side.
  const trees: [name: string, count: number, script: string][] = [
    [
      "ignoring it",
      3,
      "trap '' TERM; sh -c 'sleep 100 & echo $! >> pids; echo $$ >> pids; wait' & echo $$ >> pids; wait",
    ],
    ["in another session, whose parents die first", 1, `${escaping(world())}; true`],
    ["an orphan in the group", 2, "(trap '' TERM; sleep 100 & echo $! >> pids); echo $$ >> pids; sleep 100"],
    ["stopped", 1, "echo $$ > pids; kill -STOP $$; sleep 100"],
  ];
  await Promise.all(
    trees.map(async ([name, count, script]) => {
      const w = world();
      const call = sh(w, script);
      const pids = await pidsIn(w, count);
      await call.cancel();
      expect(pids.filter(isRunning), name).toEqual([]);
    }),
  );
  expect(childrenOf(process.pid)).toEqual([]);
});

test("no fault leaves a process or a descriptor behind", async () => {
  const w = world();
  async function misbehave() {
    fs.rmSync(w.at("app/pids"), { force: true });
    await Promise.all([
      sh(w, "", { program: w.at("missing"), stdin: "x" }),
      sh(w, "", { args: ["x".repeat(4e6)] }),
      sh(w, "", { args: ["\0"] }),
      sh(w, "kill -KILL $$", { stdin: "x".repeat(1e6) }),
      sh(w, "exec 3<&0; sleep 100 <&3 & echo $! >> pids", { stdin: "x".repeat(1e6) }),
    ]);
    const hanging = sh(w, "echo $$ >> pids; yes", { stdin: "x".repeat(1e6) });
    await pidsIn(w, 2);
    await hanging.cancel();
  }

  // Node opens a few descriptors of its own with its first child, and keeps them.
  await misbehave();
  const before = descriptors();
  await misbehave();
  await until(() => descriptors() <= before && childrenOf(process.pid).length === 0);
  expect(childrenOf(process.pid)).toEqual([]);
});

import { once } from "node:events";
import { startProcess } from "@crystal-tools/process";
import { isRunning, until, world } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { readPs } from "../src/supervision/process-table.ts";
import { pidsIn, sh } from "./calls.ts";

test("a cancelled tool gets SIGTERM first, and what it printed is kept", async () => {
  const w = world();
  const call = sh(w, "trap 'echo tidied; exit 0' TERM; echo started; sleep 100 & echo $! > pids; wait");
  const pids = await pidsIn(w, 1);

  expect(await call.cancel()).toMatchObject({ failed: true, text: "started\ntidied\n" });
  expect(pids.filter(isRunning)).toEqual([]);
});

test("cancelling one call leaves another running", async () => {
  const w = world();
  const spared = sh(w, "echo $$ >> pids; until [ -e go ]; do sleep 0.05; done; printf spared");
  const cancelled = sh(w, "echo $$ >> pids; sleep 100");
  await pidsIn(w, 2);

  await cancelled.cancel();
  w.write("app/go", "");
  expect(await spared).toEqual({ text: "spared", stderr: "", exitCode: 0 });
});

test("a long-lived child talks over its own channel, and can be ended while its thread is stuck", async () => {
  const script = `process.on("SIGTERM", () => {});
    const stick = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    process.on("message", (message) => process.send(message.toUpperCase(), stick));`;
  const running = await startProcess({
    program: process.execPath,
    args: ["-e", script],
    cwd: world().workspace,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  onTestFinished(() => running.terminate());

  running.child.send("ping");
  expect((await once(running.child, "message"))[0]).toBe("PING");
  await running.terminate();
  expect(await running.exited).toEqual({ code: null, signal: "SIGKILL" });
});

test("ps, which stands in for /proc on other systems, gives a child's parent and group", async () => {
  const w = world();
  void sh(w, "echo $$ > pids; sleep 100");
  const [pid] = await pidsIn(w, 1);

  expect(await until(readPs)).toContainEqual({ pid, parent: process.pid, group: pid });
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { isRunning, until, type World, world } from "test-kit";
import { expect, onTestFinished, test } from "vitest";
import { hostProgram, pidsIn, watchdogsOf } from "./calls.ts";

const STUBBORN = "trap '' TERM; sleep 100 & echo $! >> pids; echo $$ >> pids; wait";

/**
 * A process that runs each script as a call, one after another, and never lets go of the watchdog. SIGUSR2 makes the
 * host kill itself, which it can only do between two of its steps.
 */
function startHost(w: World, scripts: string[], temp = w.temp) {
  const program = `
    holdWatchdog();
    process.on("SIGUSR2", () => process.kill(process.pid, "SIGKILL"));
    for (const script of ${JSON.stringify(scripts)}) {
      await runProcess({ program: "sh", args: ["-c", script], temporaryFiles: { PARAMS: "secret" } }, context);
    }`;
  const env = { ...process.env, TMPDIR: temp };
  const host = spawn(process.execPath, [hostProgram(w, program)], { cwd: w.workspace, env });
  onTestFinished(() => void host.kill("SIGKILL"));
  return host;
}

test("a killed host leaves only the background process of a call that had ended, whatever its folder is called", async () => {
  const w = world();
  const temp = w.at("a b\n*é\\c $(x)'");
  const bystander = w.write(`${temp}/bystander`, "");
  const host = startHost(w, ["sleep 100 > /dev/null 2>&1 & echo $! >> pids", STUBBORN], temp);
  const [background, ...pids] = [...(await pidsIn(w, 3)), ...watchdogsOf(host.pid)];
  expect([pids.length, fs.readdirSync(temp).length]).toEqual([3, 2]);

  host.kill("SIGUSR2");
  await until(() => !pids.some(isRunning));
  expect(fs.readdirSync(temp).map((name) => `${temp}/${name}`)).toEqual([bystander]);
  expect(isRunning(background)).toBe(true);
});

test("a watchdog that is killed is replaced by one that knows the calls in flight", async () => {
  const w = world();
  const host = startHost(w, [STUBBORN]);
  const pids = await pidsIn(w, 2);
  const [first] = watchdogsOf(host.pid);

  process.kill(first, "SIGKILL");
  await until(() => watchdogsOf(host.pid).some((pid) => pid !== first));
  host.kill("SIGUSR2");
  await until(() => !pids.some(isRunning));
  expect(fs.readdirSync(w.temp)).toEqual([]);
});

test("the watchdog keeps neither the host nor its output open", async () => {
  const host = startHost(world(), ["true"]);
  host.stdout.resume();
  host.stderr.resume();
  expect(await once(host, "close")).toEqual([0, null]);
});

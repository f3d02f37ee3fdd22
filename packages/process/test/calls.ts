import { spawnSync } from "node:child_process";
import { runProcess } from "@crystal-tools/process";
import { isRunning, until, type World } from "test-kit";
import { COMPILE_CACHE } from "test-kit/cli";
import { onTestFinished } from "vitest";

/** What a host gives a runner for one call. */
export function contextIn(w: World, more: object = {}): any {
  return {
    workspaceRoot: w.workspace,
    sessionId: "session-1",
    approval: "full",
    signal: new AbortController().signal,
    textLimit: 1000,
    dataDirectories: () => ({ global: w.at("global"), project: w.at("project") }),
    ...more,
  };
}

export function shellCall(w: World, script: string, more: object = {}) {
  return { program: "/bin/sh", args: ["-c", script], directory: w.at("set"), ...more };
}

/** Runs a shell script as one call, which is cancelled when the test ends at the latest. */
export function sh(w: World, script: string, more: object = {}) {
  const controller = new AbortController();
  const output = runProcess(shellCall(w, script, more), contextIn(w, { signal: controller.signal }));
  const cancel = () => {
    controller.abort();
    return output;
  };
  onTestFinished(cancel);
  return Object.assign(output, { cancel });
}

/** Writes a program that is a host of its own, and gives its path. It has `context` and this package. */
export function hostProgram(w: World, body: string) {
  const program = `
    import fs from "node:fs";
    import { enableCompileCache, flushCompileCache } from "node:module";
    enableCompileCache(${JSON.stringify(COMPILE_CACHE.NODE_COMPILE_CACHE)});
    const { holdWatchdog, runProcess, startProcess } = await import("${new URL("../src/index.ts", import.meta.url).href}");
    // A host that is killed would never write it.
    flushCompileCache();
    const context = { ...${JSON.stringify(contextIn(w))}, signal: new AbortController().signal, dataDirectories: () => ({}) };
    ${body}`;
  return w.write("host.mjs", program);
}

/** Waits until the tool has listed `count` process ids in the workspace's `pids`. They are killed with the test. */
export async function pidsIn(w: World, count: number) {
  const listed = () => (w.exists("app/pids") ? w.read("app/pids").split("\n").slice(0, -1).map(Number) : []);
  await until(() => listed().length >= count);
  const pids = listed();
  onTestFinished(() => {
    for (const pid of pids.filter(isRunning)) process.kill(pid, "SIGKILL");
  });
  return pids;
}

export function childrenOf(parent: number) {
  const ps = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "args="], { encoding: "utf8" });
  return [...ps.stdout.matchAll(/^ *(\d+) +(\d+) (.*)/gm)]
    .filter(([, pid, ppid]) => Number(ppid) === parent && Number(pid) !== ps.pid)
    .map(([, pid, , command]) => ({ pid: Number(pid), command }));
}

export function watchdogsOf(parent: number) {
  return childrenOf(parent).flatMap(({ pid, command }) => (command.includes("crystal-tools watchdog") ? pid : []));
}

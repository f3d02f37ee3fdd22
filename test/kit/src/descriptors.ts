import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { onTestFinished } from "vitest";

/** Does synchronous work while this process can open no more files. It needs Linux. */
export function withoutDescriptors<T>(work: () => T): T {
  const limit = (...args: string[]) => execFileSync("prlimit", [`--pid=${process.pid}`, ...args], { encoding: "utf8" });
  const usual = limit("--nofile", "--output=SOFT", "--noheadings").trim();
  using undo = new DisposableStack();
  undo.defer(() => limit(`--nofile=${usual}:`));
  limit("--nofile=256:");
  try {
    for (;;) undo.adopt(fs.openSync("/dev/null", "r"), fs.closeSync);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EMFILE") throw error;
  }
  return work();
}

/** Opens a descriptor that children inherit, for the current test. Node never does, but a terminal's library does. */
export async function openInheritable(): Promise<void> {
  const terminal = (await import("@lydell/node-pty")).spawn("cat", [], {});
  const ended = new Promise((resolve) => terminal.onExit(resolve));
  onTestFinished(async () => {
    terminal.kill("SIGKILL");
    await ended;
  });
}

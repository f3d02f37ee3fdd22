import { type ChildProcess, type SerializationType, type StdioOptions, spawn as spawnChild } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import type { Readable } from "node:stream";
import type { Environment } from "@crystal-tools/contract/runner";
import { ignore, isWindows } from "../system.ts";
import { loadExeca } from "./execa.ts";

export type Stdio = Extract<StdioOptions, unknown[]>;

/** A process, with nothing left to look up or inherit. */
export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
  readonly stdio: Stdio;
  readonly serialization?: SerializationType | undefined;
}

export type StartedChild = ChildProcess & { readonly pid: number };

/** We keep the output and end the process ourselves. */
const FIXED = { extendEnv: false, buffer: false, reject: false, cleanup: false, verbose: "none" } as const;

/** Starts a process in a session of its own. Rejects with the system's error. */
export async function spawn({ program, args, cwd, env, stdio, serialization }: Command): Promise<StartedChild> {
  const execa = await loadExeca();
  if (!isWindows) requireDescriptors(stdio);
  const subprocess = execa(program, args, {
    ...FIXED,
    cwd,
    env,
    detached: !isWindows,
    ipc: stdio.includes("ipc"),
    // execa takes all that Node does here, but its types ask for a list that is known in advance.
    stdio: withoutChannel(stdio) as ["pipe", "pipe", "pipe"],
    serialization: serialization ?? "json",
  });
  if (subprocess.pid === undefined) {
    const failure = await subprocess;
    throw failure.cause ?? failure;
  }
  return takeOver(subprocess.nodeChildProcess as StartedChild);
}

/** The same, for a program of our own choosing. None runs on Windows, and execa's work grows with each descriptor. */
export async function spawnHelper({ program, args, cwd, env, stdio, serialization }: Command): Promise<StartedChild> {
  requireDescriptors(stdio);
  const child = spawnChild(program, args, { cwd, env, stdio, serialization, detached: true });
  if (child.pid === undefined) await once(child, "spawn");
  return child.on("error", ignore) as StartedChild;
}

/** Starts one of our own scripts. It holds no folder, secret or terminal of the host's. */
export function spawnScript(script: string, stdio: Stdio, args: readonly string[] = []): Promise<StartedChild> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
  return spawnHelper({ program: "/bin/sh", args: ["-c", script, "sh", ...args], cwd: "/", env, stdio });
}

/** execa adds Node's channel after the rest, and Node tells the child where that is. */
function withoutChannel(stdio: Stdio): readonly unknown[] {
  return stdio.at(-1) === "ipc" ? stdio.slice(0, -1) : stdio.map((entry) => (entry === "ipc" ? "ignore" : entry));
}

/** Node leaks a child's sockets if descriptors run out just after it has made them, so fail before that. */
function requireDescriptors(stdio: Stdio): void {
  const sockets = stdio.filter((entry, fd) => entry === "pipe" || entry === "ipc" || (!entry && fd < 3)).length;
  if (sockets === 0) return;
  const opened: number[] = [];
  try {
    // Each has two ends, and so has the pipe that reports a failed start.
    while (opened.length < 2 * (sockets + 1)) opened.push(openSync(devNull, "r"));
  } finally {
    for (const fd of opened) closeSync(fd);
  }
}

/** execa would discard the output and messages that nobody reads at once. They must wait for our caller. */
function takeOver(child: StartedChild): StartedChild {
  // Sending to a child that has just died is an error, but its exit already tells of that.
  child.on("error", ignore).removeAllListeners("message");
  for (const stream of child.stdio.slice(1) as (Readable | null)[]) {
    if (!stream) continue;
    stream.on("readable", ignore);
    setImmediate(() => stream.off("readable", ignore));
  }
  return child;
}

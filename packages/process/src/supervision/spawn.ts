import type { ChildProcess, SerializationType, StdioOptions } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import type { Environment } from "@crystal-tools/contract/runner";
import { ignore, isWindows } from "../system.ts";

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

/** Starts a process in a session of its own. Rejects with the system's error. */
export async function spawn(command: Command): Promise<StartedChild> {
  if (isWindows) return (await import("./windows.ts")).spawn(command);
  const { program, args, cwd, env, stdio, serialization } = command;
  requireDescriptors(stdio);
  // Listing sets starts no process, and need not load this.
  const child = process
    .getBuiltinModule("node:child_process")
    .spawn(program, args, { cwd, env, stdio, serialization, detached: true });
  if (child.pid === undefined) await once(child, "spawn");
  // Sending to a child that has just died is an error, but its exit already tells of that.
  return child.on("error", ignore) as StartedChild;
}

/** Starts one of our own scripts. It holds no folder, secret or terminal of the host's. */
export function spawnScript(script: string, stdio: Stdio, args: readonly string[] = []): Promise<StartedChild> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
  return spawn({ program: "/bin/sh", args: ["-c", script, "sh", ...args], cwd: "/", env, stdio });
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

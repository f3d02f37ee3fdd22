import type { SerializationType, StdioOptions } from "node:child_process";
import { type Environment, environmentOf, type Sandbox } from "@crystal-tools/contract/runner";
import { launch } from "./launch.ts";
import { searchPathOf } from "./program/find-program.ts";
import { requireProgram } from "./program/resolve-program.ts";
import { retryingOutdated } from "./sandbox/outdated.ts";
import type { Stdio } from "./supervision/spawn.ts";
import type { SupervisedProcess } from "./supervision/supervise.ts";

export interface ProcessOptions {
  /** An absolute path, or a bare name to look up in the absolute entries of the host's `PATH`. */
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  /** Added to `baseEnv`. `undefined` takes a variable out. */
  readonly env?: Environment;
  /** The host's environment, by default this process's. A sandbox passes on only a part of it. */
  readonly baseEnv?: Environment;
  /** Confines the process to these rights. If that cannot be done, it does not start. */
  readonly sandbox?: Sandbox;
  /** The set's directory. A sandbox keeps the links that lead to it, and opens the Python of its `.venv`. */
  readonly directory?: string;
  /** As for `spawn`. A fourth entry, `"ipc"` or `"pipe"`, is a channel that nothing the child prints can corrupt. */
  readonly stdio: StdioOptions;
  readonly serialization?: SerializationType;
}

/** A process that outlives a call must not take another host's caller for its own. */
const NO_CALL = { CRYSTAL_CALLER: undefined };

/**
 * Starts a process in a session of its own, whose group the watchdog ends if the host dies, even by SIGKILL.
 * Rejects with an error that names the program and says why it did not start.
 */
export async function startProcess(options: ProcessOptions): Promise<SupervisedProcess> {
  const baseEnv = environmentOf({ env: options.baseEnv });
  const program = requireProgram(options.program, searchPathOf(baseEnv));
  const request = { ...options, program, baseEnv, env: { ...NO_CALL, ...options.env }, stdio: listed(options.stdio) };
  const { sandbox } = options;
  if (!sandbox) return launch(request);
  const { trySandbox } = await import("./sandbox/trial.ts");
  return retryingOutdated(async () => {
    await trySandbox(request, sandbox);
    const running = await launch(request);
    const outdated = await running.built;
    if (!outdated) return running;
    for (const stream of running.child.stdio) stream?.destroy();
    throw outdated;
  });
}

function listed(stdio: StdioOptions): Stdio {
  if (typeof stdio === "string") return [stdio, stdio, stdio];
  return Array.from({ length: Math.max(stdio.length, 3) }, (_, fd) => stdio[fd] ?? (fd < 3 ? "pipe" : "ignore"));
}

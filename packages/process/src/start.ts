import type { ChildProcess, SerializationType, SpawnOptions, StdioOptions } from "node:child_process";
import { isAbsolute } from "node:path";
import { type Environment, environmentOf, type Sandbox } from "@crystal-tools/contract/runner";
import { findOnPath, searchPathOf } from "./find-program.ts";
import { startFailure } from "./start-failure.ts";
import { childProcess, ignore, isWindows } from "./system.ts";
import { terminateTree } from "./terminate.ts";
import { ensureWatchdog, holdWatchdog, watchGroup } from "./watchdog.ts";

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

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

export interface SupervisedProcess {
  /** Its streams and channel are yours to read, unref and close. */
  readonly child: ChildProcess;
  /** Never rejects. What the process printed last may still be on its way. */
  readonly exited: Promise<Exit>;
  /**
   * Ends the process and its tree: SIGTERM, then SIGKILL a second later. Never rejects. Once the process has exited
   * by itself this does nothing, and what it left in the background keeps running.
   */
  terminate(): Promise<void>;
  /** In a sandbox: the `[sandbox]` section for a call that has just ended, if it needs one. Nothing is told twice. */
  footer?(failed: boolean): string | undefined;
}

/**
 * Starts a process in a session of its own, whose group the watchdog ends if the host dies, even by SIGKILL.
 * Rejects with an error that names the program and says why it did not start.
 */
export async function startProcess(options: ProcessOptions): Promise<SupervisedProcess> {
  const { args, cwd, stdio, serialization } = options;
  if (options.sandbox) throw new Error("No sandbox is available.");
  const baseEnv = environmentOf({ env: options.baseEnv });
  const program = isAbsolute(options.program) ? options.program : findOnPath(options.program, searchPathOf(baseEnv));
  if (!program) throw new Error(`Cannot start ${options.program}: it was not found on PATH.`);

  const env = { ...baseEnv, PWD: cwd, ...options.env };
  const settings: SpawnOptions = { cwd, env, stdio, serialization, detached: !isWindows, windowsHide: true };
  const release = holdWatchdog();
  try {
    const spawn = isWindows && /\.(cmd|bat)$/i.test(program) ? await batchSpawner(args) : childProcess().spawn;
    ensureWatchdog();
    const child = spawn(program, args, settings);
    if (child.pid === undefined) throw await new Promise((failed) => child.once("error", failed));
    return supervise(child, child.pid, release);
  } catch (cause) {
    await release();
    throw startFailure(program, cwd, cause);
  }
}

function supervise(child: ChildProcess, pid: number, release: () => Promise<void>): SupervisedProcess {
  const unwatch = watchGroup(pid);
  let ending: Promise<void> | undefined;
  const letGo = (): Promise<void> => {
    unwatch();
    return release();
  };

  // Sending to a child that has just died is an error, but `exited` already tells of that.
  child.on("error", ignore);
  const exited = new Promise<Exit>((resolve) => {
    child.once("exit", (code, signal) => {
      ending ??= letGo();
      resolve({ code, signal });
    });
  });
  return { child, exited, terminate: () => (ending ??= terminateTree(pid).catch(ignore).then(letGo)) };
}

type Spawn = (program: string, args: readonly string[], options: SpawnOptions) => ChildProcess;

/** Only cmd.exe can run a batch file, and no quoting keeps it from reading a quote or a line break as syntax. */
async function batchSpawner(args: readonly string[]): Promise<Spawn> {
  if (args.some((arg) => /["\r\n]/.test(arg))) {
    throw new Error("a batch file cannot safely take an argument with a double quote or a line break");
  }
  return (await import("cross-spawn")).spawn;
}

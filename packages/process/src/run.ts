import type { Readable } from "node:stream";
import type { CallContext, Sandbox, ToolOutput } from "@crystal-tools/contract/runner";
import { Capture, type Keeper, keepStart } from "./capture.ts";
import { type Program, resolveProgram } from "./resolve-program.ts";
import { type Exit, type SupervisedProcess, startProcess } from "./start.ts";
import { ignore } from "./system.ts";
import { TemporaryFiles } from "./temporary-files.ts";
import { holdWatchdog } from "./watchdog.ts";

export interface ProcessCall extends Program {
  /** The set's directory, for `CRYSTAL_TOOL_DIR`. */
  readonly directory: string;
  /** Sent as UTF-8, and then end of file. Without it the input is empty. */
  readonly stdin?: string;
  /** Confines the program to these rights. If that cannot be done, it does not run. */
  readonly sandbox?: Sandbox;
  /** Variable name to content. Each variable names a file of mode 0600, which is removed however the call ends. */
  readonly temporaryFiles?: Readonly<Record<string, string>>;
  /** Exit statuses that count as success, besides 0. */
  readonly successCodes?: readonly number[];
}

/** How long to wait for output once the tool has exited. Only a background process keeps its pipes open after that. */
const LINGER_MS = 300;

/**
 * Runs one call of a tool in the workspace, with the `CRYSTAL_*` variables, and ends its tree if `context.signal`
 * aborts. Never rejects: a program that cannot start is a failed output that says why.
 */
export function runProcess(call: ProcessCall, context: CallContext): Promise<ToolOutput> {
  return runKeeping(call, context, keepStart(context.textLimit));
}

/** As `runProcess`, with the caller's own bound on stdout. */
export async function runKeeping(call: ProcessCall, context: CallContext, keeper: Keeper): Promise<ToolOutput> {
  if (context.signal.aborted) return { failed: true };
  const release = holdWatchdog();
  const files = new TemporaryFiles();
  try {
    const resolved = resolveProgram(call, context);
    const running = await startProcess({
      ...resolved,
      sandbox: call.sandbox,
      env: { ...resolved.env, ...hostFacts(call, context), ...files.write(call.temporaryFiles ?? {}) },
      stdio: [call.stdin ? "pipe" : "ignore", "pipe", "pipe"],
    });
    const { stdin, stdout, stderr } = running.child;
    const out = new Capture(stdout as Readable, keeper);
    const err = new Capture(stderr as Readable, keepStart(context.textLimit));
    // A tool need not read its input.
    stdin?.on("error", ignore).end(call.stdin);

    const exit = await exitOrTermination(running, context.signal);
    if (!(await closesSoon([out, err])) && exit) {
      out.handOver();
      err.handOver();
    }
    stdin?.destroy();
    return report(exit, out.finish(), err.finish(), call.successCodes);
  } catch (error) {
    return { failed: true, text: (error as Error).message };
  } finally {
    files.remove();
    await release();
  }
}

function hostFacts(call: ProcessCall, context: CallContext): Record<string, string> {
  const data = context.dataDirectories();
  return {
    CRYSTAL_WORKSPACE: context.workspaceRoot,
    CRYSTAL_SESSION: context.sessionId,
    CRYSTAL_APPROVAL: context.approval,
    CRYSTAL_TOOL_DIR: call.directory,
    CRYSTAL_TOOL_DATA: data.global,
    CRYSTAL_PROJECT_DATA: data.project,
  };
}

/** Gives how the process exited, or nothing if it had to be ended. */
function exitOrTermination(running: SupervisedProcess, signal: AbortSignal): Promise<Exit | undefined> {
  return new Promise((resolve) => {
    const terminate = (): void => resolve(running.terminate().then(() => undefined));
    if (signal.aborted) return terminate();
    signal.addEventListener("abort", terminate, { once: true });
    void running.exited.then((exit) => {
      signal.removeEventListener("abort", terminate);
      resolve(exit);
    });
  });
}

function closesSoon(captures: readonly Capture[]): Promise<boolean> {
  return new Promise((resolve) => {
    // A busy host can reach the timer before it has read what is waiting, so give it one more turn at reading.
    const timer = setTimeout(() => setImmediate(resolve, false), LINGER_MS);
    void Promise.all(captures.map((capture) => capture.closed)).then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}

function report(exit: Exit | undefined, text: string, stderr: string, successCodes?: readonly number[]): ToolOutput {
  // The host knows whether it was a timeout or a cancellation, and says so.
  if (!exit) return { failed: true, text, stderr };
  if (exit.code === null) return { failed: true, text: `signal ${exit.signal}\n${text}`, stderr };
  if (exit.code === 0 || successCodes?.includes(exit.code)) return { text, stderr };
  return { failed: true, text: `exit ${exit.code}\n${text}`, stderr };
}

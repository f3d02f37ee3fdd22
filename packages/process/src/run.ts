import type { CallContext, Confinement, Sandbox, ToolOutput } from "@crystal-tools/contract/runner";
import { oneEachTurn } from "@crystal-tools/files";
import { withHeading } from "@crystal-tools/output";
import { launch } from "./launch.ts";
import { placeVariables } from "./program/places.ts";
import { type Program, resolveProgram } from "./program/resolve-program.ts";
import { retryingOutdated } from "./sandbox/outdated.ts";
import { sandboxOf } from "./sandbox/sandbox-of.ts";
import { CallStreams, type Printed } from "./streams/call-streams.ts";
import type { Exit, SupervisedProcess } from "./supervision/supervise.ts";
import { TemporaryFiles } from "./supervision/temporary-files.ts";
import { ensureWatchdog, holdWatchdog } from "./supervision/watchdog.ts";

export interface ProcessCall extends Program {
  /** The set's directory, for `CRYSTAL_TOOL_DIR`. A sandbox shows it only if its rights say so. */
  readonly directory: string;
  /** Sent as UTF-8, and then end of file. Without it the input is empty. */
  readonly stdin?: string;
  /** Confines the program to these rights, in place of the context's. If that cannot be done, it does not run. */
  readonly sandbox?: Sandbox;
  /** What the set's plan promised. With `sandbox`, the program does not run on a context that gives none. */
  readonly confinement?: Confinement;
  /** Variable name to content. Each variable names a file of mode 0600, which is removed however the call ends. */
  readonly temporaryFiles?: Readonly<Record<string, string>>;
  /** Exit statuses that count as success, besides 0. */
  readonly successCodes?: readonly number[];
  /** Sees all of stdout as it arrives, including the middle that a long result leaves out. It must not throw. */
  readonly onStdout?: (piece: string) => void;
  /** The same for stderr. */
  readonly onStderr?: (piece: string) => void;
}

/** Starting a process holds the event loop for some milliseconds, so a burst of them would stall every other request. */
const turnToStart = oneEachTurn();

/** A caller chooses the id, and one that a process cannot be given must not fail the call. */
const PASSABLE_ID = /^[^\0]{0,1000}$/;

/**
 * Runs one call of a tool in the workspace, with the `CRYSTAL_*` variables and in the context's sandbox, if it has one.
 * Ends its tree if `context.signal` aborts. Never rejects: a program that cannot start is a failed output that says why.
 */
export async function runProcess(call: ProcessCall, context: CallContext): Promise<ToolOutput> {
  if (context.signal.aborted) return { failed: true };
  const release = holdWatchdog();
  try {
    using files = new TemporaryFiles();
    await ensureWatchdog();
    return await retryingOutdated(async () => {
      const streams = new CallStreams(call.stdin, context.textLimit, call.onStdout, call.onStderr);
      try {
        return await run(call, context, streams, files);
      } catch (error) {
        await streams.close();
        throw error;
      }
    });
  } catch (error) {
    return { failed: true, text: (error as Error).message };
  } finally {
    await release();
  }
}

async function run(
  call: ProcessCall,
  context: CallContext,
  streams: CallStreams,
  files: TemporaryFiles,
): Promise<ToolOutput> {
  const isSandboxed = call.sandbox !== undefined || context.sandbox !== undefined || call.confinement === "sandbox";
  /** Building a sandbox does not count against the tool's timeout. */
  const building = <T>(work: Promise<T>): Promise<T> =>
    isSandboxed && "untimed" in context ? context.untimed(work) : work;
  const sandbox = call.sandbox ?? (isSandboxed ? await building(sandboxOf(context)) : undefined);
  const stdio = await streams.open();
  await turnToStart(context.sessionId);
  if (context.signal.aborted) return { ...(await streams.close()), failed: true };
  const resolved = resolveProgram(call, context);
  const written = Object.entries(call.temporaryFiles ?? {}).map(([name, text]) => [name, files.file(text)] as const);
  const env = {
    ...resolved.env,
    ...placeVariables(call.directory, context),
    CRYSTAL_SESSION: context.sessionId,
    CRYSTAL_CALL_ID: PASSABLE_ID.test(context.callId) ? context.callId : undefined,
    CRYSTAL_CALLER: context.caller,
    CRYSTAL_APPROVAL: context.approval,
    ...Object.fromEntries(written),
  };
  const { directory } = call;
  const ownFiles = written.map(([, file]) => file);
  const running = await building(launch({ ...resolved, ownFiles, env, stdio, sandbox, directory }));
  streams.connect(running.child);

  const built = running.built && building(running.built);
  const exit = await exitOrTermination(running, context.signal);
  await streams.endSoon();
  if (exit) await streams.handOver();
  const printed = await streams.close();
  const outdated = exit && (await built);
  if (outdated) throw outdated;
  const voided = running.voided?.();
  if (voided) return { failed: true, text: voided };
  if (exit) running.assertStarted?.(printed.stderr);
  const output = report(exit, printed, call.successCodes);
  const footer = running.footer?.(output.failed === true, `${printed.text}\n${printed.stderr}`);
  return footer ? { ...output, footer } : output;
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

function report(exit: Exit | undefined, printed: Printed, successCodes?: readonly number[]): ToolOutput {
  // The host knows whether it was a timeout or a cancellation, and says so.
  if (!exit) return { ...printed, failed: true };
  if (exit.code === null) return failure(`signal ${exit.signal}`, printed);
  const output = { ...printed, exitCode: exit.code };
  if (exit.code === 0 || successCodes?.includes(exit.code)) return output;
  return failure(`exit ${exit.code}`, output);
}

function failure(heading: string, output: ToolOutput): ToolOutput {
  return { ...(output.text ? withHeading(heading, output) : { ...output, text: `${heading}\n` }), failed: true };
}

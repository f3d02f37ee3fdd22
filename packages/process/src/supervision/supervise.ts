import type { ChildProcess } from "node:child_process";
import { ignore } from "../system.ts";
import { type Command, spawn } from "./spawn.ts";
import { terminateTree } from "./terminate.ts";
import { ensureWatchdog, holdWatchdog, watchGroup } from "./watchdog.ts";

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
   * by itself this does nothing, and what it left in the background keeps running, unless it was in a sandbox.
   */
  terminate(): Promise<void>;
  /** Outside a sandbox: runs `ask`, which may let the process exit by itself, and then ends whatever is left of its tree. */
  terminateAfter?(ask: () => Promise<void>): Promise<void>;
  /**
   * In a sandbox: the `[sandbox]` section for a call that has just ended, if it needs one. Errors in the call's `output`
   * are evidence for it. Nothing else is told twice.
   */
  footer?(failed: boolean, output?: string): string | undefined;
  /**
   * In a sandbox: ask this before using anything that the process has said. If a guarded file has come out from under
   * its mount, the sandbox is ended, and this gives the text to fail with instead.
   */
  voided?(): string | undefined;
}

/** Starts a process whose group the watchdog ends if the host dies. Rejects with the system's error. */
export async function supervise(command: Command): Promise<SupervisedProcess> {
  const release = holdWatchdog();
  const child = await ensureWatchdog()
    .then(() => spawn(command))
    .catch(async (error: unknown) => {
      await release();
      throw error;
    });
  const unwatch = watchGroup(child.pid);
  let ending: Promise<void> | undefined;
  const letGo = (): Promise<void> => {
    unwatch();
    return release();
  };

  const exited = new Promise<Exit>((resolve) => {
    child.once("exit", (code, signal) => {
      ending ??= letGo();
      resolve({ code, signal });
    });
  });
  const terminateAfter = (ask?: () => Promise<void>): Promise<void> =>
    (ending ??= terminateTree(child.pid, ask).catch(ignore).then(letGo));
  return { child, exited, terminate: () => terminateAfter(), terminateAfter };
}

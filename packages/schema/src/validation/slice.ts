import { createContext, Script } from "node:vm";
import { Semaphore } from "@crystal-tools/files";
import { SLICE_MS } from "./budget.ts";

// The event loop belongs to the whole process, so hosts share these. Neither holds anything between calls.
let stage: { script: Script; globals: { work?: () => unknown } } | undefined;
const turn = new Semaphore(1);

/** Runs `work` on this thread, but gives it up after one slice of time. */
export async function withinSlice<T>(work: () => T, caller: unknown): Promise<{ result: T } | undefined> {
  const release = await turn.acquire(caller);
  let overran = false;

  // A script's timeout is the one thing that can interrupt a regular expression on this thread.
  stage ??= { script: new Script("work()"), globals: createContext({}) };
  stage.globals.work = work;
  try {
    return { result: stage.script.runInContext(stage.globals, { timeout: SLICE_MS }) as T };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    overran = true;
    return undefined;
  } finally {
    stage.globals.work = undefined;
    // One overrun for each turn of the event loop, however many calls arrive together.
    if (overran) setImmediate(release);
    else release();
  }
}

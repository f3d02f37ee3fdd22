import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Isolate } from "isolated-vm";

// `process.exit()` tears V8 down without waiting for an isolate's thread, and one that is still running then makes the
// process hang or crash. This state is the process's own on purpose, whichever hosts the isolates belong to.

/** Time for a thread that has left the set's code to free the heap. Nothing tells when it has. */
const FREEING_MS = 2000;
/** What is allowed for that where the process cannot be replaced. */
const WAIT_MS = 200;
const SHELL = "/bin/sh";

const isolates = new Set<Isolate>();
/** Disposed isolates whose thread is still in the set's code. One long built-in cannot be interrupted. */
let stillRunning = 0;
let freedAt = 0;
let endsByItself = false;
let listening = false;

export function watchForExit(isolate: Isolate): void {
  isolates.add(isolate);
  if (listening) return;
  listening = true;
  // A running thread keeps the event loop alive, so a process that ends by itself has none.
  process.on("beforeExit", () => {
    [stillRunning, freedAt, endsByItself] = [0, 0, true];
  });
  process.on("exit", () => {
    for (const left of isolates) void disposeSafely(left);
    if (stillRunning > 0 || performance.now() < freedAt) exitWithoutTeardown();
    else if (endsByItself) collectGarbage();
  });
}

/** `leftItsCode` resolves when the thread has stopped running the set, and has only the heap left to free. */
export async function disposeSafely(isolate: Isolate, leftItsCode?: Promise<unknown>): Promise<void> {
  if (!isolates.delete(isolate) || disposeAtOnce(isolate)) return;
  stillRunning++;
  await leftItsCode;
  stillRunning--;
  freedAt = performance.now() + FREEING_MS;
}

/** Disposes of the isolate, and says whether that is finished. One that is running finishes on its own thread. */
function disposeAtOnce(isolate: Isolate): boolean {
  try {
    // Its clock moves only while it runs.
    const before = isolate.wallTime;
    const idle = isolate.wallTime === before;
    isolate.dispose();
    return idle;
  } catch {
    // It has run out of memory, and is disposing of itself.
    return false;
  }
}

/** Node has no `_exit`, but replacing the program ends every thread just as well, and keeps the exit status. */
function exitWithoutTeardown(): void {
  const { isMainThread } = process.getBuiltinModule("node:worker_threads");
  if (process.platform === "win32" || !isMainThread || !existsSync(SHELL)) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    return;
  }
  // `process.exit` calls this last, after the program's other `exit` listeners.
  Reflect.set(process, "reallyExit", (status: number) =>
    process.execve?.(SHELL, ["sh", "-c", `exit ${status & 255}`], {}),
  );
}

/** Node unloads isolated-vm before it finishes a collection that is under way, and freeing a handle then aborts. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("gc") as () => void)();
}

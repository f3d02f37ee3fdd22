import { setFlagsFromString } from "node:v8";
import { atMost } from "@crystal-tools/files";
import type { Context, Isolate } from "isolated-vm";
import { disposeSafely, watchForExit } from "./exit.ts";
import type { Native } from "./native.ts";

export interface BoundedIsolate {
  readonly isolate: Isolate;
  readonly context: Context;
  /** Resolves once the isolate's thread has left its code, or has been given long enough to. */
  dispose(): Promise<void>;
}

/** A table that fills the heap grows by asking for twice its size at once. */
const HEADROOM = { factor: 3, mostMb: 2048 };
const LONGEST_UNWIND_MS = 2000;

/**
 * An isolate whose leaks end in an error. V8 aborts the process when one allocation would cross its limit, as a
 * growing `Map` soon does. So V8 is given headroom, and a buffer of the same size takes it back: isolated-vm counts
 * the buffer against its own limit and V8 does not. Its pages are never touched, so it costs no memory.
 */
export async function createBounded(
  ivm: Native,
  memoryMb: number,
  onRejection: (error: unknown) => void,
): Promise<BoundedIsolate> {
  // V8 13 can drop the interrupt check of a loop that it unrolls, and then neither a timeout nor the heap limit stops
  // that loop. The flag is the whole process's, and turns off only that optimization.
  setFlagsFromString("--no-turboshaft-loop-unrolling");
  const headroomMb = Math.min(memoryMb * HEADROOM.factor, HEADROOM.mostMb);
  const isolate = new ivm.Isolate({ memoryLimit: memoryMb + headroomMb, onUnhandledRejection: onRejection });
  watchForExit(isolate);
  try {
    const context = await isolate.createContext();
    const ballast = `Object.assign(new Promise(() => {}), { ballast: new ArrayBuffer(${headroomMb * 2 ** 20}) })`;
    const anchor = await context.eval(`((kept) => () => kept)(${ballast})`, { reference: true });
    // A promise that never settles is abandoned when the isolate is torn down, and nothing else tells of that.
    const gone = anchor.apply(undefined, [], { result: { promise: true } }).catch(() => {});

    async function dispose(): Promise<void> {
      await atMost(LONGEST_UNWIND_MS, disposeSafely(isolate, gone));
      anchor.release();
    }
    return { isolate, context, dispose };
  } catch (error) {
    await disposeSafely(isolate);
    throw error;
  }
}

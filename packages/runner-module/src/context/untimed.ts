import type { ClassifyContext } from "@crystal-tools/contract/runner";

/** Waits off the clock for work that others may share, and leaves it to them if this call is cancelled. */
export async function whileUntimed(call: ClassifyContext, work: Promise<unknown>): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<unknown>();
  const { signal } = call;
  const giveUp = (): void => reject(signal.reason);
  work.then(resolve, reject);
  if (signal.aborted) giveUp();
  signal.addEventListener("abort", giveUp);
  try {
    await call.untimed(promise);
  } finally {
    signal.removeEventListener("abort", giveUp);
  }
}

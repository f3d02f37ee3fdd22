import { setImmediate, setTimeout } from "node:timers/promises";

const SLICE_MS = 5;
/** After a step this long, others need more than one turn: to connect, to be read and to be answered. */
const LONG_MS = 25;

/** Cuts long synchronous work into slices, so that other calls run in between. @internal */
export class Pacer {
  #sliceEnd = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() > this.#sliceEnd;
  }

  async pause(): Promise<void> {
    const wasLong = performance.now() > this.#sliceEnd + LONG_MS;
    await (wasLong ? setTimeout(SLICE_MS) : setImmediate());
    this.#sliceEnd = performance.now() + SLICE_MS;
  }
}

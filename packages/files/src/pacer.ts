const SLICE_MS = 5;

/** Cuts long synchronous work into slices, so that other calls run in between. */
export class Pacer {
  #sliceEnd = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() > this.#sliceEnd;
  }

  async pause(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    this.#sliceEnd = performance.now() + SLICE_MS;
  }
}

import type { ServerResponse } from "node:http";

/** Counts the requests that have not been answered in full, so that a server can wait for them before it stops. */
export class OpenRequests {
  #count = 0;
  #onNone: (() => void) | undefined;

  add(response: ServerResponse): void {
    this.#count += 1;
    response.once("close", () => {
      if (--this.#count === 0) this.#onNone?.();
    });
  }

  /** Resolves once none is open, or after that long. */
  async answered(limitMs: number): Promise<void> {
    if (this.#count === 0) return;
    const { promise, resolve } = Promise.withResolvers<void>();
    const timer = setTimeout(resolve, limitMs);
    this.#onNone = resolve;
    await promise;
    clearTimeout(timer);
  }
}

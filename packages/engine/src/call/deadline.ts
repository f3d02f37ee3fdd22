import { Countdown } from "@crystal-tools/files";

/** A time limit, and the signal of the work that it limits. */
export class Deadline extends Countdown {
  readonly #controller = new AbortController();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(why: "timeout" | "cancelled"): void {
    this.stop();
    const [message, name] =
      why === "timeout" ? ["The call timed out.", "TimeoutError"] : ["The call was cancelled.", "AbortError"];
    this.#controller.abort(new DOMException(message, name));
  }
}

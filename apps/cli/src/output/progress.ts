import { visible } from "@crystal-tools/manifest";
import type { Channel } from "./channel.ts";
import { wrap } from "./width.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
/** Anything quicker is over before a spinner would help. */
const PATIENCE_MS = 400;
const ERASE_LINE = "\r\u001b[2K";

/** One line on a terminal's stderr that says what is taking so long. */
export class Progress {
  readonly #channel: Channel;
  #task: { readonly label: string; since: number; message?: string } | undefined;
  #drawn = false;

  constructor(channel: Channel) {
    this.#channel = channel;
  }

  async during<T>(label: string, work: () => Promise<T>): Promise<T> {
    const outer = this.#task;
    this.#task = { label, since: Date.now() };
    const timer = setInterval(() => this.#draw(), FRAME_MS).unref();
    try {
      return await work();
    } finally {
      clearInterval(timer);
      this.erase();
      this.#task = outer;
    }
  }

  /** Shows what the work says of itself, beside its label. */
  report(message: string): void {
    if (this.#task) this.#task.message = message;
  }

  /** Keeps off the screen while the operator is asked, and then counts from zero. */
  async paused<T>(work: () => Promise<T>): Promise<T> {
    const task = this.#task;
    this.erase();
    this.#task = undefined;
    try {
      return await work();
    } finally {
      if (task) task.since = Date.now();
      this.#task = task;
    }
  }

  /** Makes way for other text. The next frame appears below it. */
  erase(): void {
    if (this.#drawn) this.#channel.write(ERASE_LINE);
    this.#drawn = false;
  }

  #draw(): void {
    if (!this.#task) return;
    const elapsed = Date.now() - this.#task.since;
    if (elapsed < PATIENCE_MS || !this.#channel.canDraw) return;
    const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length);
    const clock = elapsed < 2000 ? "" : ` (${Math.floor(elapsed / 1000)} s)`;
    const text = [this.#task.label, this.#task.message].filter(Boolean).join(": ");
    // A line that wrapped could not be erased.
    const [label] = wrap(visible(text) + clock, this.#channel.width - 3, { breaksCommands: true });
    this.#channel.write(`${ERASE_LINE}${this.#channel.paint("cyan", frame)} ${label}`);
    this.#drawn = true;
  }
}

import type { Output } from "../output/output.ts";
import { ask } from "./ask.ts";
import { interruptible } from "./interrupt.ts";

const ANSWERS = new Map([
  ["y", true],
  ["yes", true],
  ["n", false],
  ["no", false],
  ["", false],
]);

/** Asks at the terminal. Anything but a yes is a no. `text` must be safe to show. */
export async function confirm(out: Output, text: string): Promise<boolean> {
  return (await interruptible((signal) => ask(out, { text, prompt: "[y/N] ", answers: ANSWERS }, signal))) ?? false;
}

import { setImmediate, setTimeout } from "node:timers/promises";
import type { Output } from "../output/output.ts";

/** Input has stopped arriving once there is none for this long. */
const QUIET_MS = 50;
const CTRL_C = "\u0003";

export interface Question<Answer> {
  /** Shown once, above the prompt. It must be safe to show. */
  readonly text: string;
  readonly prompt: string;
  /** By what is typed, in lower case. Anything else brings the prompt back. */
  readonly answers: ReadonlyMap<string, Answer>;
  /** Reads a line that is none of those, if it can. */
  readonly otherwise?: (line: string) => Answer | undefined;
}

/** Whether somebody is there to both see a question and answer it. */
export function canAsk(out: Output): boolean {
  return out.stderr.isTerminal && process.stdin.isTTY === true;
}

/**
 * Asks on stderr and reads a line from stdin, which nothing else may be reading. Ctrl-C raises SIGINT as usual.
 * There is no answer if input ends or `signal` aborts.
 */
export function ask<Answer>(out: Output, question: Question<Answer>, signal: AbortSignal): Promise<Answer | undefined> {
  return out.progress.paused(async () => {
    const { createInterface } = await import("node:readline");
    if (process.stdin.readableEnded) return undefined;
    await discardTypedAhead(signal);
    if (signal.aborted) return undefined;

    out.say(question.text);
    const { stdin: input, stderr: output } = process;
    const reader = createInterface({ input, output, prompt: question.prompt, historySize: 0, signal });
    reader.on("SIGINT", raiseInterrupt).prompt();
    try {
      for await (const line of reader) {
        const answer = question.answers.get(line.trim().toLowerCase()) ?? question.otherwise?.(line.trim());
        if (answer !== undefined) return answer;
        reader.prompt();
      }
      out.say("");
      return undefined;
    } finally {
      reader.close();
    }
  });
}

/** What was typed or pasted before a question appeared is no answer to it. */
async function discardTypedAhead(signal: AbortSignal): Promise<void> {
  const { stdin } = process;
  let heard = true;
  const discard = (input: Buffer | string): void => {
    heard = true;
    if (input.includes(CTRL_C)) raiseInterrupt();
  };
  // Only in raw mode does the terminal hand over a line that has no Enter yet.
  stdin.setRawMode(true).on("data", discard).resume();
  while (heard && !signal.aborted) {
    heard = false;
    await setTimeout(QUIET_MS);
    // On a busy machine the timer can fire before stdin has been polled. An immediate cannot.
    await setImmediate();
  }
  stdin.off("data", discard).pause();
  if (signal.aborted) stdin.setRawMode(false);
}

/** Raw mode turns Ctrl-C into a mere character. */
function raiseInterrupt(): void {
  process.kill(process.pid, "SIGINT");
}

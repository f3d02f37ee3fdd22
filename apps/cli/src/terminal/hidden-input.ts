import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

/** The lines of one paste arrive closer together than this. */
const PASTE_MS = 100;

/**
 * Reads what is typed or pasted at the terminal, up to Enter, and shows none of it. A paste of several lines is read
 * whole, or its rest would go to the shell. Gives nothing after Ctrl-C.
 */
export async function readHidden(prompt: string): Promise<string | undefined> {
  const { stdin: input, stderr } = process;
  // With no `output`, nothing is echoed.
  const reader = createInterface({ input, terminal: true, historySize: 0 });
  stderr.write(prompt);
  const lines: string[] = [];
  const isEntered = await new Promise<boolean>((resolve) => {
    reader.on("SIGINT", () => resolve(false)).on("close", () => resolve(true));
    reader.on("line", (line) => {
      const count = lines.push(line);
      void setTimeout(PASTE_MS).then(() => lines.length === count && resolve(true));
    });
  });
  if (reader.line) lines.push(reader.line);
  reader.close();
  stderr.write("\n");
  return isEntered ? lines.join("\n") : undefined;
}

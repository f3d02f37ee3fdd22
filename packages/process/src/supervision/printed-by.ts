import { once } from "node:events";
import type { Readable } from "node:stream";
import { type Command, spawn } from "./spawn.ts";

const PATIENCE_MS = 2000;

/** What a quick system program prints, or nothing if it fails or hangs. */
export async function printedBy(
  program: string,
  args: readonly string[],
  place: Pick<Command, "cwd" | "env">,
): Promise<string | undefined> {
  try {
    const child = await spawn({ program, args, ...place, stdio: ["ignore", "pipe", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
    let text = "";
    (child.stdout as Readable).setEncoding("utf8").on("data", (piece: string) => (text += piece));
    const [code] = await once(child, "close").finally(() => clearTimeout(timer));
    return code === 0 ? text : undefined;
  } catch {
    return undefined;
  }
}

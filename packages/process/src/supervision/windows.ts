// On Windows, execa reads shebangs and quotes the arguments of a .cmd file. Elsewhere the system needs no such help.
import { join } from "node:path";
import type { Readable } from "node:stream";
import { execa } from "execa";
import { ignore } from "../system.ts";
import type { Command, StartedChild, Stdio } from "./spawn.ts";

/** We keep the output and end the process ourselves. */
const FIXED = { extendEnv: false, buffer: false, reject: false, cleanup: false, verbose: "none" } as const;

export async function spawn({ program, args, cwd, env, stdio, serialization }: Command): Promise<StartedChild> {
  const subprocess = execa(program, args, {
    ...FIXED,
    cwd,
    env,
    ipc: stdio.includes("ipc"),
    // execa takes all that Node does here, but its types ask for a list that is known in advance.
    stdio: withoutChannel(stdio) as ["pipe", "pipe", "pipe"],
    serialization: serialization ?? "json",
  });
  if (subprocess.pid === undefined) {
    const failure = await subprocess;
    throw failure.cause ?? failure;
  }
  return takeOver(subprocess.nodeChildProcess as StartedChild);
}

export async function taskkill(pid: number): Promise<void> {
  const program = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  await execa(program, ["/pid", String(pid), "/t", "/f"], { stdio: "ignore", reject: false, cleanup: false });
}

/** execa adds Node's channel after the rest, and Node tells the child where that is. */
function withoutChannel(stdio: Stdio): readonly unknown[] {
  return stdio.at(-1) === "ipc" ? stdio.slice(0, -1) : stdio.map((entry) => (entry === "ipc" ? "ignore" : entry));
}

/** execa would discard the output and messages that nobody reads at once. They must wait for our caller. */
function takeOver(child: StartedChild): StartedChild {
  child.on("error", ignore).removeAllListeners("message");
  for (const stream of child.stdio.slice(1) as (Readable | null)[]) {
    if (!stream) continue;
    stream.on("readable", ignore);
    setImmediate(() => stream.off("readable", ignore));
  }
  return child;
}

import type { Socket } from "node:net";
import { startProcess } from "@crystal-tools/process";
import { runtime } from "../../generated/child.ts";
import { outOfMemory, type Sandbox, type SandboxSetup } from "../context/sandbox.ts";
import type { ChildSetup } from "../guest/child.ts";

/** Enough of the end of stderr to hold V8's last words. */
const TAIL_LENGTH = 16_384;
/** A process that the child started may hold its pipes open for ever. */
const LAST_OUTPUT_MS = 100;

/** Starts a Node process for the set. Messages have a channel of their own, and all that it prints is a log. */
export async function startChild({ set, host, bundle, listener }: SandboxSetup): Promise<Sandbox> {
  const { memoryMb } = set.manifest;
  const supervised = await startProcess({
    program: process.execPath,
    args: [`--max-old-space-size=${memoryMb}`, "--input-type=module", "--eval", runtime],
    cwd: host.workspaceRoot,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    serialization: "advanced",
  });
  const { child } = supervised;
  const pipes = [child.stdout, child.stderr] as Socket[];

  let tail = "";
  for (const pipe of pipes) {
    pipe.on("error", () => {});
    pipe.setEncoding("utf8").on("data", (text: string) => {
      if (pipe === child.stderr) tail = (tail + text).slice(-TAIL_LENGTH);
      host.log(text.replace(/\n$/, ""));
    });
  }
  child.on("message", (message) => {
    if (!Array.isArray(message)) return;
    if (message[0] === "crash") listener.died(`its process crashed: ${String(message[1])}`);
    else listener.replied(message[0], message[1]);
  });
  // An idle set must not keep a program alive whose host was never closed.
  for (const handle of [child, child.channel, ...pipes]) handle?.unref();

  const closed = new Promise((resolve) => child.once("close", resolve));
  let exit: string | undefined;
  const gone = supervised.exited.then(async ({ code, signal }) => {
    exit = signal ? `its process was ended by ${signal}.` : `its process exited with status ${code}.`;
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([closed, new Promise((late) => (timer = setTimeout(late, LAST_OUTPUT_MS)))]);
    clearTimeout(timer);
    for (const pipe of pipes) pipe.destroy();
    listener.died(reason() ?? exit);
  });
  const reason = (): string | undefined => (exit && /heap out of memory/.test(tail) ? outOfMemory(set) : exit);

  const { root, entry } = set;
  child.send({ root, entry, code: bundle.code.toString(), map: bundle.map.toString() } satisfies ChildSetup);
  return {
    send: (message) => void child.send(message),
    // Work under way waits for the last of the child's replies and output. New work need not.
    fault: () => (listener.running.size === 0 ? reason() : undefined),
    async stop() {
      child.ref();
      await supervised.terminate();
      await gone;
    },
  };
}

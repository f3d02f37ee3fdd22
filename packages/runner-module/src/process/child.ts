import type { Socket } from "node:net";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { atMost } from "@crystal-tools/files";
import { resolveProgram, sandboxOf, startProcess } from "@crystal-tools/process";
import { folderIdentity } from "@crystal-tools/process/internal";
import { runtime } from "../../generated/child.ts";
import { type Guest, type GuestSetup, outOfMemory } from "../context/guest.ts";
import { textIn } from "../context/replies.ts";
import { LOADING } from "../protocol.ts";
import { logLines } from "./logs.ts";
import { proxyVariables } from "./proxy-variables.ts";
import { recordReported } from "./reported-inputs.ts";
import type { ChildMessage, ChildSetup } from "./wire.ts";

/** Enough of the end of stderr to hold V8's last words. */
const TAIL_LENGTH = 16_384;
/** A process that the child started may hold its pipes open for ever. */
const LAST_OUTPUT_MS = 100;

/** Starts a Node process for the set. Messages have a channel of their own, and all that it prints is a log. */
export async function startChild(setup: GuestSetup): Promise<Guest> {
  const { set, host, log, bundle, listener } = setup;
  const { sandbox, stamp } = await currentSandbox(setup);
  const args = [`--max-old-space-size=${set.manifest.memoryMb}`, "--disable-warning=UNDICI-EHPA", "--eval", runtime];
  const startedAt = Date.now();
  const supervised = await startProcess({
    ...resolveProgram({ program: process.execPath, args, env: proxyVariables(setup) }, host),
    sandbox,
    directory: set.source.directory,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    serialization: "advanced",
  });
  const { child } = supervised;
  const pipes = [child.stdout, child.stderr] as Socket[];

  let tail = "";
  for (const pipe of pipes) logLines(pipe, log);
  child.stderr?.on("data", (text: string) => (tail = (tail + text).slice(-TAIL_LENGTH)));
  child.on("message", (given) => {
    if (!Array.isArray(given)) return;
    const message = given as unknown as ChildMessage;
    if (message[0] === "reply") listener.replied(message[1], message[2]);
    else if (message[0] === "progress") listener.progressed(message[1], message[2]);
    else if (message[0] === "crash") listener.died(`its process crashed: ${textIn(message[1])}`);
    else if (listener.running.has(LOADING)) recordReported(message[1], setup, startedAt);
  });
  // An idle set must not keep a program alive whose host was never closed.
  for (const handle of [child, child.channel, ...pipes]) handle?.unref();

  const closed = new Promise((resolve) => child.once("close", resolve));
  let exit: string | undefined;
  const reason = (): string | undefined => (exit && /heap out of memory/.test(tail) ? outOfMemory(set) : exit);
  const gone = supervised.exited.then(async ({ code, signal }) => {
    exit = signal ? `its process was ended by ${signal}.` : `its process exited with status ${code}.`;
    await atMost(LAST_OUTPUT_MS, closed);
    for (const pipe of pipes) pipe.destroy();
    // To exit while loading is a way to throw.
    if (!signal) listener.replied(LOADING, { thrown: { message: reason() } });
    listener.died(reason() ?? exit);
  });

  const { root, entry } = set;
  const [code, map] = [bundle.code.toString(), bundle.map.toString()];
  child.send({ root, entry, code, map, followsProxies: set.confinement !== "sandbox" } satisfies ChildSetup);
  return {
    send: (message) => void child.send(message),
    // Work under way waits for the last of the child's replies and output. New work need not.
    fault: () => (listener.running.size === 0 ? reason() : undefined),
    isOutdated: async () => (await currentSandbox(setup)).stamp !== stamp,
    footer: (failed, output) => supervised.footer?.(failed, output),
    voided: () => supervised.voided?.(),
    async stop() {
      child.ref();
      await supervised.terminate();
      await gone;
    },
  };
}

/** The sandbox that a child would get now. The stamp differs once that does, or the workspace has been made anew. */
async function currentSandbox({ set, host }: GuestSetup): Promise<{ sandbox: Sandbox | undefined; stamp: string }> {
  const workspace = folderIdentity(host.workspaceRoot);
  const sandbox = set.confinement === "sandbox" ? await sandboxOf(host) : undefined;
  return { sandbox, stamp: `${workspace}:${sandbox?.stamp}` };
}

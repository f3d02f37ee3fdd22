import type IsolatedVm from "isolated-vm";
import { USE_A_PROCESS } from "../protocol.ts";

export type Native = typeof IsolatedVm;

/** Loads isolated-vm, which is optional: there is a build of it for only some systems and versions of Node. */
export async function loadNative(): Promise<Native> {
  try {
    return (await import("isolated-vm")).default;
  } catch (cause) {
    const here = `Node ${process.versions.node} on ${process.platform}-${process.arch}`;
    const message = [
      `an isolate needs the isolated-vm package, which is missing or has no build for ${here}.`,
      "Use Node 24 or 26, on Linux, on x64 Windows or on an Apple silicon Mac, and install crystal-tools again.",
      "Elsewhere it builds from source if a C++ compiler is installed.",
      USE_A_PROCESS,
    ];
    throw new Error(message.join(" "), { cause });
  }
}

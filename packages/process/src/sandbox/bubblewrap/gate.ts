import type { Socket } from "node:net";
import { endianness } from "node:os";

/** One BPF instruction: return SECCOMP_RET_ALLOW. */
const ALLOW_ALL = Buffer.from(endianness() === "LE" ? "060000000000ff7f" : "000600007fff0000", "hex");

/**
 * Holds a sandbox that has been built, until the host lets its program run. bubblewrap closes `--block-fd` when it has
 * mounted everything, and then reads a filter from `--seccomp`. `--block-fd` alone would not do: it also lets the
 * program run when the host dies, while an empty filter is an error. A shell in between would change the environment.
 */
export function gateOptions(blockFd: number, filterFd: number): string[] {
  return ["--block-fd", String(blockFd), "--seccomp", String(filterFd)];
}

/** Takes the host's ends of those two. `reached` resolves once the sandbox is built, or bubblewrap has given up. */
export function gateOn(block: Socket, filter: Socket): { reached: Promise<unknown>; open: () => void } {
  const reached = new Promise((resolve) => block.once("end", resolve).once("close", resolve));
  block.end().resume();
  return { reached, open: () => filter.end(ALLOW_ALL).resume() };
}

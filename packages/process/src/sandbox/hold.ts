import { isLinux } from "../system.ts";
import type { Started } from "./backend.ts";
import type { MountGuard } from "./guard.ts";
import { SandboxOutdated } from "./outdated.ts";

/** Building a sandbox does not count against a tool's timeout, so it needs one of its own. */
const MAX_BUILD_MS = 120_000;

export interface Held {
  /** Resolves once the program may run, or with the reason why this sandbox must be built again. */
  readonly built: Promise<SandboxOutdated | undefined>;
  /** The path for which the sandbox was ended, if any. While it runs, this looks again. */
  exposed(): string | undefined;
  /** Call it once the sandbox has exited. */
  finish(): Promise<void>;
}

/** Lets a sandbox's program run only if the disk is still as planned, and ends it if a guarded file is exposed. */
export function holdTo(guard: MountGuard, confined: Started, abort: (reason: string) => void): Held {
  let state: "building" | "running" | "over" = confined.gate ? "building" : "running";
  let exposed: string | undefined;
  const look = (): string | undefined => {
    // On macOS a protection goes by the path.
    if (state === "running" && isLinux && !exposed && (exposed = guard.exposed())) confined.kill();
    return exposed;
  };
  guard.watch(look);

  async function build(): Promise<SandboxOutdated | undefined> {
    if (!confined.gate) return undefined;
    const timer = setTimeout(abort, MAX_BUILD_MS, "The sandbox was ended: it was not built within two minutes.");
    const outdated = await confined.gate.reached;
    clearTimeout(timer);
    const changed = guard.changed() ?? outdated;
    if (changed === undefined) {
      state = "running";
      confined.gate.open();
      return undefined;
    }
    guard.removeLitter();
    confined.kill();
    return new SandboxOutdated(changed);
  }

  const built = build();
  return {
    built,
    exposed: look,
    async finish() {
      await built;
      look();
      state = "over";
    },
  };
}

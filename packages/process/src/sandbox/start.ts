import { constants } from "node:os";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { startFailure, whyNotProgram } from "../program/start-failure.ts";
import type { Exit } from "../supervision/supervise.ts";
import { ensureWatchdog, holdWatchdog } from "../supervision/watchdog.ts";
import { isLinux, isWindows } from "../system.ts";
import type { Backend, Confined, Launch, Running } from "./backend.ts";
import { startInBubblewrap } from "./bubblewrap/start.ts";
import { environmentFor } from "./environment.ts";
import { Footer } from "./footer.ts";
import { startInSrt } from "./srt/start.ts";
import { SandboxUnavailable } from "./unavailable.ts";

type BackendName = NonNullable<Sandbox["backend"]>;

const BACKENDS: Readonly<Record<BackendName, Backend>> = { bubblewrap: startInBubblewrap, srt: startInSrt };

export function backendOf(chosen: Sandbox["backend"]): BackendName {
  return chosen ?? (isLinux ? "bubblewrap" : "srt");
}

/** Starts a program with only these rights. If that cannot be done it rejects, and nothing has run. */
export async function startSandboxed(launch: Launch, sandbox: Sandbox): Promise<Running> {
  if (isWindows) throw new SandboxUnavailable("there is no sandbox for Windows");
  if (whyNotProgram(launch.program)) throw startFailure(launch.program, launch.cwd, {});
  const footer = new Footer(sandbox);
  const cleanup = new DisposableStack();
  const release = holdWatchdog();
  const end = (): Promise<void> => {
    cleanup.dispose();
    return release();
  };

  let confined: Confined;
  try {
    await ensureWatchdog();
    const env = await environmentFor(launch, sandbox);
    const onRefused = (host: string): void => footer.refused(host);
    confined = await BACKENDS[backendOf(sandbox.backend)]({ ...launch, env }, { sandbox, cleanup, onRefused });
  } catch (cause) {
    await end();
    throw explained(cause as NodeJS.ErrnoException, launch);
  }

  const exited = confined.exited.then((exit) => end().then(() => withSignal(exit)));
  return {
    child: confined.child,
    exited,
    terminate: () => confined.terminate(),
    footer: (failed) => footer.take(failed),
    assertStarted(stderr) {
      if (!confined.started()) throw notStarted(stderr, launch);
    },
  };
}

function explained(cause: NodeJS.ErrnoException, { program, cwd }: Launch): Error {
  if (cause instanceof SandboxUnavailable) return cause;
  if (cause.code === "E2BIG" || cause.code === "EMFILE") return startFailure(program, cwd, cause);
  return new SandboxUnavailable(cause.message, { cause });
}

function notStarted(stderr: string, { program }: Launch): Error {
  const refusal = /^bwrap: execvp .*: (.*)$/m.exec(stderr)?.[1];
  if (!refusal) return new SandboxUnavailable(stderr.slice(0, 1000) || "it ended without saying why");
  return new Error(
    `Cannot start ${program} in its sandbox: ${refusal}. Check its #! line, and that its lines end in LF. ` +
      "If it or its interpreter is installed in an unusual place, add that folder to crystalTools.sandbox.read.",
  );
}

/** From outside a sandbox, death by signal N looks like the status 128 + N. */
function withSignal(exit: Exit): Exit {
  if (exit.code === null || exit.code <= 128) return exit;
  const number = exit.code - 128;
  const signal = Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
  return signal ? { code: null, signal: signal as NodeJS.Signals } : exit;
}

import { constants } from "node:os";
import { relative } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { startFailure, whyNotProgram } from "../program/start-failure.ts";
import type { Exit } from "../supervision/supervise.ts";
import { ensureWatchdog, holdWatchdog } from "../supervision/watchdog.ts";
import { isWindows } from "../system.ts";
import { backendOf, type Confining, type Started } from "./backend.ts";
import { startInBubblewrap } from "./bubblewrap/start.ts";
import { environmentFor } from "./environment.ts";
import { Footer } from "./footer/footer.ts";
import { PrivilegedNames } from "./footer/privileged-names.ts";
import { checkoutsFor } from "./git/checkout.ts";
import { MountGuard } from "./guard.ts";
import { holdTo } from "./hold.ts";
import { SandboxOutdated } from "./outdated.ts";
import type { Launch, Running } from "./program.ts";
import { startInSrt } from "./srt/start.ts";
import { SandboxUnavailable } from "./unavailable.ts";

const KILLED: Exit = { code: null, signal: "SIGKILL" };

/** Starts a program with only these rights. If that cannot be done it rejects, and nothing has run. */
export async function startSandboxed(launch: Launch, sandbox: Sandbox): Promise<Running> {
  if (isWindows) throw new SandboxUnavailable("there is no sandbox for Windows");
  if (whyNotProgram(launch.program)) throw startFailure(launch.program, launch.cwd, {});
  const footer = new Footer(launch, sandbox);
  const cleanup = new DisposableStack();
  const release = holdWatchdog();
  const end = (): Promise<void> => {
    cleanup.dispose();
    return release();
  };

  const reportHost = sandbox.network === "*" ? undefined : sandbox.watchHosts?.();
  const report: Confining["report"] = (outcome, hostname, port) => {
    footer.heard(outcome, `${hostname}:${port}`);
    if (outcome !== "own") reportHost?.(outcome, hostname, port);
  };
  const aborted = Promise.withResolvers<void>();
  const abort = (reason: string): void => {
    if (cleanup.disposed) return;
    footer.ending ??= reason;
    aborted.resolve();
  };

  let confined: Started;
  let guard: MountGuard | undefined;
  try {
    await ensureWatchdog();
    const isSrt = backendOf(sandbox.backend) === "srt";
    const checkouts = isSrt ? new Map() : await checkoutsFor(launch, sandbox, startSandboxed);
    guard = cleanup.use(new MountGuard(sandbox));
    const confining = { sandbox: guard.sandbox, checkouts, cleanup, report, abort };
    const given = sandbox.standIns
      ? await (await import("./stand-ins/bundle.ts")).trustingProxy(launch, cleanup)
      : launch;
    confined = await (isSrt ? startInSrt : startInBubblewrap)(
      { ...given, env: environmentFor(given, sandbox) },
      confining,
    );
  } catch (cause) {
    await end();
    const changed = guard?.changed();
    throw changed ? new SandboxOutdated(changed) : explained(cause as NodeJS.ErrnoException, launch);
  }

  void aborted.promise.then(() => confined.kill());
  const held = holdTo(guard, confined, abort);
  const exited = confined.exited.then(async (exit) => {
    await held.finish();
    await end();
    return footer.ending ? KILLED : withSignal(exit);
  });
  const section = (failed: boolean, output = ""): string | undefined =>
    footer.take(failed, output, { ...confined.layout, sandbox, cwd: launch.cwd });
  return {
    child: confined.child,
    exited,
    terminate: () => confined.terminate(),
    footer: section,
    built: held.built,
    voided() {
      const path = held.exposed();
      return path && exposure(path, sandbox);
    },
    assertStarted(stderr) {
      if (!confined.started() && !footer.ending) throw notStarted(stderr, launch, section(true));
    },
  };
}

/** The section's other lines are left out, since the program can choose some of their words. */
function exposure(path: string, sandbox: Sandbox): string {
  const name = (isInside(sandbox.workspace, path) ? relative(sandbox.workspace, path) : path).toWellFormed();
  const reason =
    `The sandbox was ended, because ${name} was saved or replaced while the program ran, which took it out of the ` +
    "sandbox's protection. The program's output is withheld. Its work may be half done, so check that before calling it again.";
  return [reason, new PrivilegedNames(sandbox).takeChanged()].filter(Boolean).join("\n");
}

function explained(cause: NodeJS.ErrnoException, { program, cwd }: Launch): Error {
  if (cause instanceof SandboxUnavailable || cause instanceof SandboxOutdated) return cause;
  if (cause.code === "E2BIG" || cause.code === "EMFILE") return startFailure(program, cwd, cause);
  return new SandboxUnavailable(cause.message, { cause });
}

function notStarted(stderr: string, { program }: Launch, section: string | undefined): Error {
  const refusal = /^bwrap: execvp .*: (.*)$/m.exec(stderr)?.[1];
  if (!refusal) return new SandboxUnavailable(stderr.slice(0, 1000) || "it ended without saying why");
  const advice = section ? `\n${section}` : " Check its #! line, and that its lines end in LF.";
  return new Error(`Cannot start ${program} in its sandbox: ${refusal}.${advice}`);
}

/** From outside a sandbox, death by signal N looks like the status 128 + N. */
function withSignal(exit: Exit): Exit {
  if (exit.code === null || exit.code <= 128) return exit;
  const number = exit.code - 128;
  const signal = Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
  return signal ? { code: null, signal: signal as NodeJS.Signals } : exit;
}

import { HostError } from "@crystal-tools/host";
import { isDiskFull, type Job } from "@crystal-tools/installer/internal";
import { openInstallation } from "@crystal-tools/sets/internal";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { canAsk } from "../terminal/ask.ts";
import { interruptible } from "../terminal/interrupt.ts";
import { withSignInUser } from "../terminal/sign-in.ts";
import { registryOptions } from "../wiring/registry.ts";

/** Runs one of the installer's commands, with progress. Ctrl-C gives it time to put things back. */
export async function runJob(
  invocation: Invocation,
  label: string,
  work: (job: Job) => Promise<ExitCode>,
): Promise<ExitCode> {
  const { options, out } = invocation;
  const installation = openInstallation(await registryOptions(options));
  return interruptible(async (signal) => {
    const job: Job = {
      installation,
      env: process.env,
      signal,
      onProgress: (step) => out.progress.report(step),
      withSignInUser: canAsk(out) ? (use) => out.progress.paused(() => withSignInUser(invocation, use)) : undefined,
    };
    try {
      return await out.progress.during(label, () => work(job));
    } catch (error) {
      if (isDiskFull(error)) {
        throw new HostError("not-changed", `${(error as Error).message}\nThe disk is full. Make room, and try again.`);
      }
      if (!signal.aborted) throw error;
      out.result({ error: "Interrupted." });
      out.hint("Interrupted. What was not finished is as it was before.");
      return EXIT.cancelled;
    }
  });
}

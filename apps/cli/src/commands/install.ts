import { installSets } from "@crystal-tools/installer/internal";
import { visible } from "@crystal-tools/manifest";
import { runJob } from "../adding/job.ts";
import { formatSteps, paragraphs, secretSteps } from "../adding/steps.ts";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  return runJob(invocation, "Installing", async (job) => {
    const { sets, notes } = await installSets(job, operands, {
      source: options.source,
      runScripts: options["run-scripts"],
    });
    const hasFailed = notes.some(({ level }) => level === "error");
    const lines = sets
      .filter(({ installed }) => installed.length > 0)
      .map(
        ({ set, installed }) => `Installed ${out.stdout.paint("cyan", visible(set))}, with ${installed.join(" and ")}`,
      );
    const untrusted = sets.filter(({ trusted }) => !trusted).map(({ set }) => set);
    const steps = [
      ...(untrusted.length > 0 ? [operands.length > 0 ? `trust ${untrusted.join(" ")}` : "trust"] : []),
      ...secretSteps(sets.flatMap(({ unsetSecrets }) => unsetSecrets)),
    ];
    out.notes(notes);
    out.result({ sets }, () =>
      paragraphs(
        lines.join("\n") || (!hasFailed && "No set has dependencies to install."),
        !hasFailed && formatSteps(invocation, "Still to do:", steps),
      ),
    );
    return hasFailed ? EXIT.failed : EXIT.done;
  });
}

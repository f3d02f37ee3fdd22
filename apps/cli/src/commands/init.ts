import { HostError } from "@crystal-tools/host";
import { Backups, carryOutInit, type InitPlan, type Job, planInit } from "@crystal-tools/installer/internal";
import { visible } from "@crystal-tools/manifest";
import { agentEntry } from "../adding/agent-entry.ts";
import { EXIT_FOR_CONSENT, explainRefusal, showAndAsk } from "../adding/consent.ts";
import { describeOutcome, describePlan } from "../adding/init-screens.ts";
import { runJob } from "../adding/job.ts";
import { paragraphs } from "../adding/steps.ts";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { shortPath } from "../output/short-path.ts";
import { DISCOVERY_IS_OFF } from "../views/sets.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  const { options, operands } = invocation;
  if (options.undo && operands.length > 0) {
    throw new UsageError("--undo restores all of the last run's files. Name none.");
  }
  return runJob(invocation, "Setting up", (job) => (options.undo ? undo(invocation, job) : init(invocation, job)));
}

async function init(invocation: Invocation, job: Job): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  if (!job.installation.config.externalTools) {
    throw new UsageError(`Servers that moved would not load. ${DISCOVERY_IS_OFF}`);
  }
  const plan = await planInit(job, operands, options.source);
  out.notes(plan.notes, { quotes: false });
  const hasFault = plan.notes.some(({ level }) => level === "error");
  if (hasFault && plan.moves.length === 0) throw new HostError("not-changed", "Nothing was changed. Mend that first.");

  // There is no plan to agree to where there is no agent's file, or nothing to change.
  const isPlain = plan.files.length === 0 || (plan.moves.length === 0 && !plan.writesRules);
  const answered = isPlain ? { ...options, yes: true as const } : options;
  const screen = plan.files.length > 0 || options["dry-run"] ? describePlan(invocation, plan) : "";
  const consent = await showAndAsk({ options: answered, out }, screen, "Go ahead?", job.signal);
  if (consent !== "yes") {
    out.result({ moved: [], left: plan.left, files: [], planned: plannedMoves(plan) });
    explainRefusal(invocation, consent);
    return EXIT_FOR_CONSENT[consent];
  }

  const outcome = await carryOutInit(job, plan, (agent) => agentEntry(invocation, agent));
  const { moved, left, files, sets } = outcome;
  out.notes([...outcome.notes, ...(out.format === "json" ? sets.flatMap(({ notes }) => notes) : [])]);
  out.result({ moved, left, files }, () => `${screen && "\n"}${describeOutcome(invocation, plan, outcome)}`);
  return hasFault ? EXIT.failed : EXIT.done;
}

function plannedMoves({ moves }: InitPlan): object[] {
  return moves.flatMap(({ set, entries, starts, rights, secrets }) =>
    entries.map(({ server, file }) => ({
      server: server.name,
      set,
      file: file.path,
      starts,
      permissions: rights,
      secrets: secrets.map(({ name, from = name }) => from),
    })),
  );
}

async function undo({ options, out }: Invocation, { installation }: Job): Promise<ExitCode> {
  const dryRun = options["dry-run"];
  const { files, sets } = await new Backups(installation.places).undo({ dryRun });
  out.result({ files, sets }, () =>
    paragraphs(
      files.map((file) => `${dryRun ? "Would restore" : "Restored"} ${visible(shortPath(file))}`).join("\n"),
      sets.length > 0 && `The rules, the stored secrets and these sets stay: ${sets.join(", ")}`,
    ),
  );
  return EXIT.done;
}

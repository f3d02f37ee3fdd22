import { type Job, noteOfFailure, updatableSets, updateSet, type Versions } from "@crystal-tools/installer/internal";
import { visible } from "@crystal-tools/manifest";
import { isUnchanged } from "@crystal-tools/sets/internal/changes";
import { EXIT_FOR_CONSENT, explainRefusal, showAndAsk } from "../adding/consent.ts";
import { runJob } from "../adding/job.ts";
import { formatSteps, paragraphs, secretSteps } from "../adding/steps.ts";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { formatFields } from "../output/fields.ts";
import { changesDocument, formatChanges } from "../views/changes.ts";

interface Outcome {
  readonly code: ExitCode;
  readonly document?: object;
}

export function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const request = { to: options.to, runScripts: options["run-scripts"] };
  return runJob(invocation, "Updating", async (job) => {
    const sets = await updatableSets(job, operands, options.source);
    if (request.to !== undefined && sets.length > 1) throw new UsageError("--to is for one set. Name it.");
    const outcomes = await Array.fromAsync(sets, (set) => {
      const decide = (versions: Versions): Promise<Outcome> => offer(invocation, job, set.name, versions);
      return updateSet(job, set, request, decide).catch((error: unknown): Outcome => {
        out.notes([noteOfFailure(job, error, set.name)]);
        return { code: EXIT.failed };
      });
    });
    out.result({ sets: outcomes.flatMap(({ document }) => document ?? []) }, () =>
      sets.length === 0 ? "No set here was added, so there is nothing to update." : "",
    );
    return [EXIT.failed, EXIT.denied].find((worst) => outcomes.some(({ code }) => code === worst)) ?? EXIT.done;
  });
}

async function offer(invocation: Invocation, job: Job, set: string, { from, to, update }: Versions): Promise<Outcome> {
  const { options, out } = invocation;
  const tell = (text: string): void => (out.format === "json" ? undefined : out.print(text));
  const name = out.stdout.paint("cyan", set);
  if (!update) {
    tell(`${name} is up to date${from.includes("://") ? "" : `, at ${short(from)}`}.`);
    return { code: EXIT.done, document: { set, from, to, updated: false } };
  }

  const { changes, newOrigin, reshaped } = update;
  out.notes(update.notes);
  const screen = paragraphs(
    from === to && !newOrigin ? `${name} has changed its tools` : `${name} ${short(from)} -> ${short(to)}`,
    newOrigin && `From now on it follows ${visible(newOrigin)}`,
    isUnchanged(changes) ? "It has the same rights and the same tools." : formatChanges(out, changes),
    reshaped.length > 0 && formatFields(out, [["Arguments changed", reshaped.join(", ")]]),
  );
  // --yes cannot agree to more rights, so it only shows them.
  const isTooWide = options.yes && !options["dry-run"] && !options["accept-rights"] && changes.rights.added.length > 0;
  const answer = await showAndAsk(invocation, screen, `Update ${set}?`, job.signal);
  const consent = isTooWide ? "no" : answer;
  if (consent === "yes") {
    out.notes(await update.accept());
    const steps = [...secretSteps(update.unsetSecrets), ...(update.isTrusted ? [] : [`trust ${set}`])];
    tell(
      paragraphs(
        `${options.yes ? "\n" : ""}${out.stdout.paint("green", `Updated ${set}.`)}`,
        formatSteps(invocation, "Still to do:", steps),
      ),
    );
  } else if (isTooWide) {
    const message = `${set} is not updated, since it asks for more rights. To agree, add --accept-rights.`;
    out.notes([{ level: "error", code: "more-rights", message }]);
  } else {
    explainRefusal(invocation, consent);
  }
  const document = { set, from, to, updated: consent === "yes", changes: changesDocument(changes) };
  return { code: EXIT_FOR_CONSENT[consent], document };
}

function short(version: string): string {
  return visible(/^[\da-f]{40,}$/.test(version) ? version.slice(0, 12) : version);
}

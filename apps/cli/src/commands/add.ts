import { type Addition, addSet } from "@crystal-tools/installer/internal";
import { visible } from "@crystal-tools/manifest";
import { describeSet } from "@crystal-tools/registry/internal";
import { EXIT_FOR_CONSENT, explainRefusal, showAndAsk } from "../adding/consent.ts";
import { runJob } from "../adding/job.ts";
import { formatSteps, paragraphs, secretSteps } from "../adding/steps.ts";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import type { ExitCode } from "../exit.ts";
import { formatFields } from "../output/fields.ts";
import { shortPath } from "../output/short-path.ts";
import { DISCOVERY_IS_OFF } from "../views/sets.ts";

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, afterDashes = 0, options, out } = invocation;
  const [origin = "", ...args] = operands;
  if (args.length > afterDashes) {
    throw new UsageError("add takes one origin. A server's arguments come after --.", "See crystal-tools add --help");
  }
  const { name, source, path, bin, host, secret, env, read, write, unconfined } = options;
  const given = { host, secret, env, read, write, args, readOnly: options["read-only"] };
  const request = { origin, name, source, path, bin, given, unconfined, runScripts: options["run-scripts"] };

  return runJob(invocation, "Adding", (job) =>
    addSet(job, request, async (addition) => {
      const { planned, resolved, tools } = addition;
      const consent = await showAndAsk(invocation, describe(invocation, origin, addition), "Add it?", job.signal);
      const added = consent === "yes";
      if (out.format === "json") out.notes(addition.notes);
      if (added) out.notes(await addition.accept());
      out.result({ set: planned.name, path: addition.path, origin, resolved, tools, added }, () =>
        added ? `${options.yes ? "\n" : ""}${out.stdout.paint("green", `Added ${visible(planned.name)}.`)}` : "",
      );
      explainRefusal(invocation, consent);
      if (added && !job.installation.config.externalTools) out.hint(DISCOVERY_IS_OFF);
      return EXIT_FOR_CONSENT[consent];
    }),
  );
}

function describe(invocation: Invocation, origin: string, addition: Addition): string {
  const { planned, resolved, tools, notes } = addition;
  const set = describeSet({ planned, state: "active", hidden: false, trust: undefined });
  const fenced = set.tools.filter(({ pathArguments = [] }) => pathArguments.length > 0).length;
  const reach =
    set.confinement === "none"
      ? []
      : [`may read${planned.settings?.readOnly ? "" : " and write"} the project, but not its credentials`];
  const isOffline = set.confinement !== "none" && !planned.plan?.permissions?.network.length;
  const isUnpinned = planned.notes.some(({ code }) => code === "not-pinned");
  const isBound = planned.secrets.some(({ hosts }) => hosts);
  const summary = set.summary.map((line) => line.replace(/^./, (first) => first.toLowerCase()));
  const fields = formatFields(invocation.out, [
    ["Set", `${set.directory}, in ${shortPath(addition.path)}`, "cyan"],
    ["Origin", origin],
    ["Version", resolved === origin ? undefined : resolved],
    ["Rights", [...summary, ...reach, ...(isOffline && !isBound ? ["has no network"] : [])]],
    ["Tools", tools.join(", ") || "none"],
    ["Paths", fenced > 0 ? `checked in the arguments of ${fenced} of these tools` : undefined],
    ["Note", notes.filter(({ code }) => code !== "not-pinned").map(({ message }) => message), "yellow"],
  ]);
  const pinning = isUnpinned
    ? [`pin ${set.directory}`, ...(planned.origin.takesTrust ? [`trust ${set.directory}`] : [])]
    : [];
  return paragraphs(
    fields,
    formatSteps(invocation, "Still to do:", [...secretSteps(addition.unsetSecrets), ...pinning]),
  );
}

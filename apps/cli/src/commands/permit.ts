import { permit } from "@crystal-tools/installer/internal";
import { runJob } from "../adding/job.ts";
import { formatSteps, paragraphs } from "../adding/steps.ts";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { formatFields } from "../output/fields.ts";
import { shellWord } from "../output/wording.ts";

export function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const [set = "", ...hosts] = operands;
  const onlyReached = options["only-reached"];
  const tree = options.source ? ` --source ${options.source}` : "";
  return runJob(invocation, "Reading the log", async (job) => {
    const { notes, stillRefused, ...result } = await permit(job, { set, hosts, onlyReached, source: options.source });
    const { reached, refused, network, trusted } = result;
    const isChange = onlyReached || hosts.length > 0;
    const permitting = stillRefused.map((host) => `permit ${set} ${shellWord(host)}${tree}`);
    const canNarrow = network.includes("*:443") && reached.length > 0;
    out.notes(notes);
    out.result({ set, ...result }, () =>
      paragraphs(
        formatFields(out, [
          ["Set", set, "cyan"],
          ["Permitted", network.join(", ") || "no host"],
          ["Reached", isChange ? undefined : reached.join(", ") || "none"],
          ["Refused", isChange ? undefined : refused.join(", ") || "none"],
        ]),
        !isChange && formatSteps(invocation, "If it should reach one of those:", permitting),
        canNarrow &&
          formatSteps(invocation, "To allow only what it has reached:", [`permit ${set} --only-reached${tree}`]),
        isChange && !trusted && formatSteps(invocation, "It was not trusted, and still is not:", [`trust ${set}`]),
      ),
    );
    return EXIT.done;
  });
}

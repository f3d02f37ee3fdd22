import type { PinResult, SetInfo } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import type { Output } from "../output/output.ts";
import { shortPath } from "../output/short-path.ts";
import { nextCommand } from "../scaffold/next-command.ts";
import { registryFor } from "../wiring/registry.ts";

export async function run({ operands, options, out }: Invocation): Promise<ExitCode> {
  const registry = await registryFor(options);
  const projectSets = new Set<string>();
  const onStart = ({ directory, source, summary }: SetInfo): void => {
    if (source === "project") projectSets.add(directory);
    for (const line of summary) out.say(visible(`${directory} ${line}`));
  };
  const { sets, notes } = await registry.pin(operands, { source: options.source, onStart, onLog: out.logOfSet });

  out.notes(notes);
  out.result({ sets }, () => sets.flatMap((set) => describe(out, set)).join("\n"));
  const toTrust = sets.filter(({ set, changes }) => projectSets.has(set) && changes.length > 0).map(({ set }) => set);
  if (toTrust.length > 0) {
    out.hint(`Pinning gives no trust. Next: ${nextCommand(`trust ${toTrust.join(" ")}`, options)}`);
  }
  return sets.every(({ file }) => file !== undefined) ? EXIT.done : EXIT.failed;
}

function describe(out: Output, { set, file, changes }: PinResult): string[] {
  if (file === undefined) return [];
  const heading = `Pinned ${out.stdout.paint("cyan", visible(set))} in ${visible(shortPath(file))}`;
  return [heading, ...(changes.length > 0 ? changes : ["nothing has changed"]).map((line) => `  ${visible(line)}`)];
}

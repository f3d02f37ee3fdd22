import type { Invocation } from "../command-line/command.ts";
import type { Check } from "../doctor/check.ts";
import { examine } from "../doctor/examine.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import type { Channel } from "../output/channel.ts";
import { safeLines } from "../output/safe-text.ts";
import { count } from "../output/wording.ts";
import { registryOptions } from "../wiring/registry.ts";

export async function run({ options, out }: Invocation): Promise<ExitCode> {
  const checks = await out.progress.during("Checking", async () => examine(await registryOptions(options)));
  const faults = checks.filter(({ ok, needed }) => needed && !ok).length;
  const verdict = faults > 0 ? `${count(faults, "problem")} to mend.` : "The installed tools have all that they need.";
  out.result({ checks }, () => [...checks.map((check) => describe(check, out.stdout)), "", verdict].join("\n"));
  return faults > 0 ? EXIT.failed : EXIT.done;
}

/** The lines are not wrapped, so that a command in one can be copied whole. */
function describe({ name, ok, detail, needed }: Check, channel: Channel): string {
  const fault = needed ? channel.paint("red", "FAIL") : channel.paint("yellow", "warn");
  const mark = ok ? channel.paint("green", "ok  ") : fault;
  return `${mark}  ${safeLines(`${name}: ${detail}`).replaceAll("\n", "\n      ")}`;
}

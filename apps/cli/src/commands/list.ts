import type { Invocation } from "../command-line/command.ts";
import { DISCOVERY_IS_OFF, printSets } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";

export async function run({ options, out }: Invocation): Promise<void> {
  const registry = await registryFor(options);
  const { sets, notes } = await registry.sets(options.source);
  out.notes(notes);
  printSets(out, sets);
  if (!registry.config.externalTools) out.hint(DISCOVERY_IS_OFF);
  else if (sets.length === 0) out.hint("No tool sets yet. Make one: crystal-tools new NAME");
}

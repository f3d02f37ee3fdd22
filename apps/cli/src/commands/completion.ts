import { isSetName } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import type { Options } from "../command-line/options.ts";
import { bashScript } from "../completion/bash.ts";
import { fishScript } from "../completion/fish.ts";
import { zshScript } from "../completion/zsh.ts";
import { withHost } from "../wiring/host.ts";
import { registryFor } from "../wiring/registry.ts";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

export async function run(invocation: Invocation): Promise<void> {
  const { operands, options, out } = invocation;
  if (options.names) {
    const names = [...new Set(await namesOf(options.names, invocation))];
    out.result({ names }, () => names.join("\n"));
  } else {
    const shell = operands[0] as keyof typeof SCRIPTS;
    const script = SCRIPTS[shell](invocation.commands);
    out.result({ shell, script }, () => script);
  }
}

async function namesOf(kind: NonNullable<Options["names"]>, invocation: Invocation): Promise<string[]> {
  if (kind === "tool") return withHost(invocation, (host) => host.catalog("all").map((tool) => tool.name));
  const { sets } = await (await registryFor(invocation.options)).sets();
  // A shell may expand what it is offered, and a cloned repository chooses its folders' names.
  return sets.map((set) => set.directory).filter(isSetName);
}

import type { SetTree } from "@crystal-tools/host";
import type { SourcePolicy } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { registryFor } from "../wiring/registry.ts";

const EFFECTS: Readonly<Record<SourcePolicy, string>> = {
  author: 'follow their author: "approval": "always" skips the prompt',
  host: 'follow the host: "approval": "always" is ignored',
};

export async function run({ operands, options, out }: Invocation): Promise<void> {
  const [source, policy] = operands as [SetTree, SourcePolicy];
  await (await registryFor(options)).setSourcePolicy(source, policy);
  out.result({ source, policy }, () => `The ${source} sets ${EFFECTS[policy]}.`);
}

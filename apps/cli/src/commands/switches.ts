import type { Invocation, Runnable } from "../command-line/command.ts";
import { DISCOVERY_IS_OFF, setDocument } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";

export const enable: Runnable = { run: (invocation) => switchSet(invocation, true) };
export const disable: Runnable = { run: (invocation) => switchSet(invocation, false) };
export const on: Runnable = { run: (invocation) => switchDiscovery(invocation, true) };
export const off: Runnable = { run: (invocation) => switchDiscovery(invocation, false) };

async function switchSet({ operands: [name = ""], options, out }: Invocation, enabled: boolean): Promise<void> {
  const registry = await registryFor(options);
  const set = await registry.setEnabled(name, enabled, options.source);
  out.notes(set.notes);
  out.result(setDocument(set), () => `The ${set.source} set ${set.directory} is ${enabled ? "enabled" : "disabled"}.`);
  if (enabled && set.hidden) out.hint("A project set of the same name hides it here.");
  if (enabled && !registry.config.externalTools) out.hint(DISCOVERY_IS_OFF);
}

async function switchDiscovery({ options, out }: Invocation, externalTools: boolean): Promise<void> {
  await (await registryFor(options)).setDiscovery(externalTools);
  out.result({ externalTools }, () => (externalTools ? "Discovery is on." : "Discovery is off: no tool will load."));
}

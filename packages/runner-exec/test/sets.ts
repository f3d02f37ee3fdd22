import { execRunner } from "@crystal-tools/runner-exec";
import { execManifest, type World } from "test-kit";
import { hostIn } from "test-kit/host";

/** Prints each of its arguments in brackets. */
export const SHOW_ARGUMENTS = '#!/bin/sh\nfor word; do printf "[%s]" "$word"; done';

/** A host that runs every ordinary call without asking. */
export function execHost(w: World, options: object = {}) {
  return hostIn(w, { runners: [execRunner()], approval: "full", ...options });
}

/** Installs a set whose one tool runs `program`, and gives the way to call it. */
export async function toolRunning(w: World, program: string, properties: object = {}, more: object = {}) {
  w.set("home", "tool", execManifest(["./program"], properties, more), { program });
  const host = await execHost(w);
  return (args: unknown = {}) => host.call({ name: "tool", arguments: args });
}

/** Plans a set. `problems` also gets those that opening it reports. */
export async function planOf(directory: string, fields: object) {
  const problems = [];
  const report = ({ level, code, at }) => problems.push([level, code, at.join(".")]);
  return { plan: await execRunner().plan({ name: "tool", directory, fields, report } as any), problems };
}

import { readFileSync } from "node:fs";
import path from "node:path";
import { type HostOptions, openRegistry } from "@crystal-tools/host";
import { mcpRunner } from "@crystal-tools/runner-mcp";
import type { World } from "test-kit";
import { hostIn } from "test-kit/host";

export const PACKAGE = path.resolve(import.meta.dirname, "..");

export const tool = (name: string, more: object = {}) => ({
  name,
  description: `The tool ${name}.`,
  inputSchema: { type: "object", properties: { act: { type: "string" } } },
  ...more,
});

/** Installs a home set around the scripted server. `rescript` changes what that says, also while it runs. */
export function scriptedSet(w: World, script: object, manifest: object = {}, name = "scripted") {
  const rescript = (next: object) => w.write(`${name}.script`, next);
  const file = rescript(script);
  const directory = w.set(
    "home",
    name,
    { runner: "mcp", command: ["node", "./server.mjs", file], ...manifest },
    { "server.mjs": readFileSync(path.join(PACKAGE, "test/fixtures/scripted.mjs")) },
  );
  const heard = (method: string): any[] =>
    (w.exists(`${file}.heard`) ? w.read(`${file}.heard`).split("\n").slice(0, -1) : [])
      .map((line) => JSON.parse(line))
      .filter((entry) => entry.method === method);
  return { lock: path.join(directory, "tools.lock.json"), rescript, heard };
}

export async function pin(w: World, name = "scripted", env?: Record<string, string>) {
  const registry = await openRegistry({ home: w.home, workspace: w.workspace, runners: [mcpRunner()], env });
  const { sets, notes } = await registry.pin([name]);
  return { ...sets[0], notes };
}

export async function mcpHost(w: World, options: Partial<HostOptions> = {}) {
  const host = await hostIn(w, { runners: [mcpRunner()], approval: "full", ...options });
  const call = (name: string, args: unknown = {}, more: object = {}) => host.call({ name, arguments: args }, more);
  const entries = () => host.catalog().filter(({ runner }) => runner === "mcp");
  return { host, call, entries, names: () => entries().map(({ name }) => name) };
}

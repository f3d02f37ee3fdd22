import { realpathSync } from "node:fs";
import type { Host } from "@crystal-tools/host";
import { CERTIFICATE_VARIABLES, PROXY_VARIABLES } from "@crystal-tools/network/internal";
import { SecretStore } from "@crystal-tools/store/internal";
import type { Options } from "../../command-line/options.ts";
import type { Client } from "../clients/client.ts";

/** The options that `connect` passes on to `serve`, besides the two folders. */
export const SERVE_OPTIONS = [
  "approval",
  "catalog",
  "disable-tool",
  "no-images",
  "sandbox",
  "watch",
  "structured",
] as const;

/**
 * The command that starts the server. Unless it is to be portable, every path is absolute, because a client's
 * directory, `PATH` and environment are not those of the operator's shell.
 */
export function serveCommand(host: Host, options: Options, client: Client): { command: string; args: string[] } {
  const passed = { ...options, approval: host.approval };
  const flags = SERVE_OPTIONS.flatMap((name) => flag(name, passed[name]));
  if (options.portable) {
    return { command: "crystal-tools", args: ["serve", ...flag("workspace", client.workspaceVariable), ...flags] };
  }
  const folders = [...flag("workspace", host.workspace), ...flag("home", host.home)];
  return { command: process.execPath, args: [realpathSync(process.argv[1] as string), "serve", ...folders, ...flags] };
}

function flag(name: string, value: string | readonly string[] | true | undefined): string[] {
  return value === true ? [`--${name}`] : [value ?? []].flat().flatMap((word) => [`--${name}`, word]);
}

/** The variables that the tools read, with the secrets that are not stored, and the reviewer's key if it reviews. */
export function variablesOf(host: Host): string[] {
  const { reviewer, model } = host.config.crystalTools;
  const key = host.approval === "review" || host.approval === "audit" ? (reviewer ?? model)?.apiKeyEnv : undefined;
  const stored = new SecretStore(host.home).list().secrets.map(({ name }) => name);
  const read = host.catalog().flatMap((tool) => tool.variables ?? []);
  const names = [...read.filter((name) => !stored.includes(name)), ...(key ? [key] : [])];
  // A name goes inside the client's own `${…}`, where anything but a word would be syntax.
  return [...new Set(names)].filter((name) => /^\w+$/.test(name)).sort();
}

/** How this machine reaches the network. Only what is set is named, since some clients would pass on an empty value. */
export function networkVariables(client: Client): string[] {
  return [...CERTIFICATE_VARIABLES, ...(client.takesOnlyValues ? PROXY_VARIABLES : [])].filter(
    (name) => process.env[name],
  );
}

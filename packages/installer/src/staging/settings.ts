import { homedir } from "node:os";
import path from "node:path";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { isJsonObject } from "@crystal-tools/manifest";
import { parseNetworkRule } from "@crystal-tools/manifest/internal";
import { mistake } from "../work/job.ts";
import { type Draft, HOSTS } from "./draft.ts";
import type { TrialRights } from "./trial.ts";

/** What the operator gives a set on the command line, as they wrote it. */
export interface GivenSettings {
  readonly host?: readonly string[];
  /** `NAME` or `NAME@HOST`. */
  readonly secret?: readonly string[];
  /** `NAME=VALUE`. */
  readonly env?: readonly string[];
  readonly read?: readonly string[];
  readonly write?: readonly string[];
  readonly args?: readonly string[];
  readonly readOnly?: boolean;
}

const PROGRAM_ONLY = ["host", "env", "read", "write", "args"] as const;

/** Finds the slips before anything is fetched. Gives the settings with no path that is particular to this machine. */
export function checkSettings(given: GivenSettings, isRemote: boolean, workspace: string): GivenSettings {
  for (const key of isRemote ? PROGRAM_ONLY : []) {
    const what = key === "args" ? "Arguments are" : `--${key} is`;
    if (given[key]?.length) throw mistake(`${what} for a program, and a remote server runs elsewhere.`);
  }
  const secrets = secretsIn(given);
  if (isRemote && secrets.size > 1) throw mistake("A remote server takes one --secret, which is its bearer token.");
  if ([...secrets.keys()].some((name) => !/^\w+$/.test(name))) {
    throw mistake("Write --secret NAME or --secret NAME@HOST. The value is given later, to: crystal-tools secrets set");
  }
  if (given.env?.some((pair) => !/^\w+=/.test(pair))) throw mistake("Write --env NAME=VALUE.");
  checkHosts([...(given.host ?? []), ...[...secrets.values()].flat()]);
  return {
    ...given,
    env: given.env?.map((pair) => portableWord(pair, workspace)),
    args: given.args?.map((word) => portableWord(word, workspace)),
    read: given.read?.map((file) => portablePath(file, workspace)),
    write: given.write?.map((file) => portablePath(file, workspace)),
  };
}

export function checkHosts(hosts: readonly string[]): void {
  for (const rule of hosts.filter((host) => host !== "*").map(parseNetworkRule)) {
    if (typeof rule === "string") throw mistake(rule);
  }
}

export function applySettings(draft: Draft, given: GivenSettings): void {
  if (given.args?.length) {
    if (!draft.get(["command"])) throw mistake("This set has no command to give arguments to.");
    draft.set(["command"], [...draft.list(["command"]), ...given.args]);
  }
  if (given.readOnly) draft.set(["readOnly"], true);
  for (const pair of given.env ?? []) draft.set(["env", pair.replace(/=.*/s, "")], pair.replace(/^\w+=/, ""));
  draft.add(HOSTS, given.host ?? []);
  for (const key of ["read", "write"] as const) draft.add(["permissions", key], given[key] ?? []);

  const secrets = secretsIn(given);
  if (secrets.size === 0) return;
  const written = draft.get(["secrets"]);
  const entries: Record<string, JsonObject> = isJsonObject(written)
    ? { ...(written as Record<string, JsonObject>) }
    : Object.fromEntries(draft.list(["secrets"]).map((name) => [name, {}]));
  for (const [name, hosts] of secrets) entries[name] = { ...entries[name], ...(hosts.length > 0 && { hosts }) };
  draft.set(["secrets"], entries);
  if (draft.get(["url"]) && !draft.get(["headers"])) {
    draft.set(["headers"], { Authorization: `Bearer {{env.${[...secrets.keys()].join()}}}` });
  }
}

/** The rights among them. A secret's hosts count as listed. */
export function rightsIn(given: GivenSettings): TrialRights {
  const { host = [], read = [], write = [] } = given;
  return { network: [...host, ...[...secretsIn(given).values()].flat()], read, write };
}

/** The hosts of each secret, by its name. */
function secretsIn({ secret = [] }: GivenSettings): Map<string, string[]> {
  const hosts = new Map<string, string[]>();
  for (const [name = "", ...host] of secret.map((written) => written.split("@"))) {
    hosts.set(name, [...(hosts.get(name) ?? []), ...host]);
  }
  return hosts;
}

/** As a permission names it for everybody: from the workspace, or else from the user's folder. */
export function portablePath(file: string, workspace: string): string {
  if (!path.isAbsolute(file)) return file;
  const tidy = path.resolve(file);
  if (isInside(workspace, tidy)) return path.relative(workspace, tidy) || ".";
  return isInside(homedir(), tidy) ? path.join("~", path.relative(homedir(), tidy)) : tidy;
}

/** An argument or a setting, with a placeholder for the path of the workspace, or else of the user's folder. */
export function portableWord(word: string, workspace: string): string {
  const [, lead = "", rest = ""] = /^([\w-]+=)?(.*)$/s.exec(word) ?? [];
  const [name, folder] = isInside(workspace, rest) ? ["workspace", workspace] : ["userHome", homedir()];
  return `${rest}/`.startsWith(`${folder}/`) ? `${lead}{{crystal.${name}}}${rest.slice(folder.length)}` : word;
}

import type { DeclaredSecret, NetworkRule, Permissions } from "@crystal-tools/contract/runner";
import type { PlannedSet } from "../planned-set.ts";

/** What a set may do, one right a line. Stored copies hold these lines, so rewording one shows it as a new right. */
export function rightsOf({ plan, settings, sandbox, secrets, plannedTools }: PlannedSet): string[] {
  const { confinement = "none", remote, signIn } = plan ?? {};
  const isReadOnly = [settings, ...plannedTools].map((one) => one?.readOnly ?? settings?.readOnly ?? false);
  // Where the manifest names every tool, only their word counts.
  const writes = (plannedTools.length > 0 && !plan?.longLived ? isReadOnly.slice(1) : isReadOnly).includes(false);
  const rights = [
    ...(confinement === "none" && !remote ? ["runs unconfined, with all of your rights"] : []),
    ...(confinement === "isolate" || remote ? [] : ["runs programs"]),
    ...(writes ? ["may change things, since it is not readOnly"] : []),
    ...(remote ? [`may connect to ${remote.url}`, ...remote.variables.map(variableRight)] : []),
    ...permissionRights(plan?.permissions ?? sandbox?.permissions),
    ...(sandbox?.keepHome ? ["keeps a home folder between calls"] : []),
    ...secrets.flatMap(secretRights),
    ...(signIn ? [`uses your sign-in to ${signIn.url}`] : []),
  ];
  return [...new Set(rights)];
}

function permissionRights(permissions: Permissions | undefined): string[] {
  if (!permissions) return [];
  const { read, write, network, env } = permissions;
  return [
    // Whatever may be written may be read, so giving up the first adds no right.
    ...[...read, ...write].map((path) => `may read ${path}`),
    ...write.map((path) => `may write ${path}`),
    ...(network === "*" ? ["may use the whole network"] : network.map((rule) => `may connect to ${hostOf(rule)}`)),
    ...env.map(variableRight),
  ];
}

function secretRights({ name, from, hosts, headers, query }: DeclaredSecret): string[] {
  const secret = `the secret ${from}${from === name ? "" : `, as ${name}`}`;
  if (!hosts) return [`receives ${secret}`];
  return [
    ...hosts.map((rule) => `may send ${secret} to ${hostOf(rule)}`),
    ...headers.map((header) => `may send ${secret} in the header ${header}`),
    ...query.map((parameter) => `may send ${secret} in the query parameter ${parameter}`),
  ];
}

function hostOf({ written, anyHost, port }: NetworkRule): string {
  return anyHost ? `any host on port ${port}` : written;
}

function variableRight(name: string): string {
  return `may read the variable ${name}`;
}

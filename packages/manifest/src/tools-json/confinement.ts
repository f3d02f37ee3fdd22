import type { Confinement, Declaration, Permissions, Sandbox, SetSource } from "@crystal-tools/contract/runner";
import { Fields } from "../fields.ts";
import { quoteIfNeeded } from "../text/quote.ts";
import { readPermissions } from "./permissions.ts";
import { readLimits } from "./sandbox-limits.ts";
import { sandboxSlips } from "./sandbox-slips.ts";
import { secretsIn } from "./secrets.ts";

/** @internal */
export const CONFINEMENT_KEYS = ["sandbox", "permissions", "keepHome", "limits"] as const;

/** What a manifest says of its sandbox. */
export interface AskedSandbox {
  readonly permissions: Permissions | undefined;
  readonly keepHome?: boolean;
  readonly limits?: Sandbox["limits"];
}

/**
 * Reads `CONFINEMENT_KEYS`. A wrong value fails `fields`. There are no `permissions` if they ask for nothing.
 * @internal
 */
export function readConfinement(fields: Fields): {
  readonly sandbox: boolean;
  readonly permissions: Permissions | undefined;
} {
  const slips = sandboxSlips(fields.written);
  const message = fields.peek("executor")
    ? "Taken to mean that the tool is sandboxed. Write sandbox = true, just below [[tools]]."
    : 'Taken to mean that the whole set is sandboxed. Write "sandbox": true, at the top of the manifest.';
  for (const at of slips) {
    fields.report({ level: "warning", code: "sandbox-key", message, at: [...fields.at(), ...at] });
  }
  // The host applies these two, through `askedSandbox`. A set must not run without a limit that was misread.
  readLimits(fields);
  fields.lenient().boolean("keepHome");
  const sandbox = fields.boolean("sandbox") === true || slips.length > 0;
  return { sandbox, permissions: withSecretsHosts(readPermissions(fields), fields) };
}

/** A secret's hosts count as listed in `permissions.network`. */
function withSecretsHosts(permissions: Permissions | undefined, fields: Fields): Permissions | undefined {
  const hosts = secretsIn(fields.written)?.flatMap((secret) => secret.hosts ?? []) ?? [];
  const listed = permissions?.network ?? [];
  if (hosts.length === 0 || listed === "*") return permissions;
  const network = [...new Map([...listed, ...hosts].map((rule) => [rule.written, rule])).values()];
  return { read: [], write: [], env: [], ...permissions, network };
}

/**
 * The sandbox that the author or the operator asks for, whatever the runner. A runner that does not know these keys may
 * give them a meaning of its own, so a wrong value sandboxes the set with no permissions, and does not refuse it.
 */
export function askedSandbox(source: Declaration & Pick<SetSource, "sandboxRequired">): AskedSandbox | undefined {
  const keys = new Fields(source, CONFINEMENT_KEYS);
  const isAsked = source.sandboxRequired || keys.raw("sandbox") || sandboxSlips(source.fields).length > 0;
  if (!isAsked) return undefined;
  const fields = keys.lenient();
  const { permissions } = readConfinement(fields);
  return {
    permissions: fields.failed ? undefined : permissions,
    keepHome: fields.boolean("keepHome"),
    limits: readLimits(fields),
  };
}

/**
 * The part of a plan that confines a set of programs: the sandbox if the author or the operator asks for it, and
 * otherwise nothing. Gives `undefined` once it has reported an error.
 */
export function planSandbox(source: SetSource):
  | {
      readonly confinement: Confinement;
      readonly permissions?: Permissions;
      readonly summary: readonly string[];
      /** Without a sandbox, all that is left of the permissions: the variables that the set says it reads. */
      readonly variables?: readonly string[];
    }
  | undefined {
  const fields = new Fields(source, CONFINEMENT_KEYS);
  const { sandbox, permissions } = readConfinement(fields);
  if (fields.failed) return undefined;
  if (!sandbox && !source.sandboxRequired) return { confinement: "none", summary: [], variables: permissions?.env };
  return { confinement: "sandbox", permissions, summary: ["runs in the sandbox", ...describePermissions(permissions)] };
}

/** Lines for `Plan.summary`. @internal */
export function describePermissions(permissions: Permissions | undefined): string[] {
  if (!permissions) return [];
  const { read, write, network, env } = permissions;
  const line = (start: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${start} ${items.map(quoteIfNeeded).join(", ")}`] : [];
  const hosts = network === "*" ? [] : network.flatMap(({ written, anyHost }) => (anyHost ? [] : written));
  const ports = network === "*" ? [] : network.flatMap(({ port, anyHost }) => (anyHost ? String(port) : []));
  return [
    ...line("may read", read),
    ...line("may read and write", write),
    ...(network === "*" ? ["may use the whole network"] : line("may connect to", hosts)),
    ...line("may connect to any host on port", ports),
    ...line("may read the variables", env),
  ];
}

import type { NetworkRule, Permissions } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";
import { isVariableName } from "../names.ts";

/** Gives nothing when the set asks for nothing. A wrong value fails `fields`. */
export function readPermissions(fields: Fields): Permissions | undefined {
  const section = fields.section("permissions", ["read", "write", "network", "env"]);
  if (!section) return undefined;
  const permissions = {
    read: readPaths(section, "read"),
    write: readPaths(section, "write"),
    network: readNetwork(section),
    env: readVariableNames(section, "env") ?? [],
  };
  return Object.values(permissions).some((asked) => asked.length > 0) ? permissions : undefined;
}

export function readVariableNames(fields: Fields, key: string): readonly string[] | undefined {
  const names = fields.strings(key);
  for (const [index, name] of names?.entries() ?? []) {
    if (isVariableName(name)) continue;
    // What follows an `=` may be the secret itself.
    const shown = name.replace(/=.*/s, "=...");
    const message = `"${shown}" is not the name of a variable. Write each name in full, with no value.`;
    fields.error(fields.at(key, index), "wrong-value", message);
  }
  return names;
}

function readPaths(fields: Fields, key: "read" | "write"): readonly string[] {
  const paths = fields.strings(key) ?? [];
  for (const [index, path] of paths.entries()) {
    const at = fields.at(key, index);
    if (path.trim() === "" || path.includes("\0")) {
      fields.wrongType(at, 'a path, such as "docs", "/srv/data" or "~/datasets"', path);
    } else if (/\*|^\$/.test(path)) {
      const message = `Nothing in "${path}" is expanded. Name a file or a folder, from the workspace, / or ~.`;
      fields.report({ level: "advice", code: "literal-path", message, at });
    }
  }
  return paths;
}

function readNetwork(fields: Fields): Permissions["network"] {
  if (fields.raw("network") === "*") return "*";
  const hosts = fields.strings("network") ?? [];
  const rules = hosts.flatMap((written, index) => {
    const rule = written === "*" ? [] : parseNetworkRule(written);
    return typeof rule === "string" ? (fields.error(fields.at("network", index), "wrong-value", rule) ?? []) : rule;
  });
  return hosts.includes("*") ? "*" : rules;
}

/** One entry of `permissions.network` other than `*`, or what is wrong with it. */
export function parseNetworkRule(written: string): NetworkRule | string {
  if (/^tcp:\/\//i.test(written)) return parseTcp(written);
  const port = Number(/^\*:(\d+)$/.exec(written)?.[1]);
  if (port >= 1 && port <= 65_535) return { written, host: "*", subdomains: false, port, anyHost: true };
  const fix = 'Write "host", "host:port", "*.domain", "*:443" or "tcp://host:port", with no other scheme and no path.';
  return parseHost(written) ?? `"${written}" is not a host. ${fix}`;
}

/** The sandbox listens in the host's stead, as an ordinary user and on loopback, so not every host will do. */
function parseTcp(written: string): NetworkRule | string {
  const rule = parseHost(written.slice("tcp://".length));
  if (!rule?.port || rule.subdomains) {
    return `"${written}" needs one host and its port, as in "tcp://db.example.com:5432".`;
  }
  if (rule.port < 1024) {
    return `"${written}" has a port below 1024, on which the sandbox cannot listen for the program. Use a higher port, or have the program use the proxy.`;
  }
  if (/^[\d.]+$|^\[/.test(rule.host) && !/^127\.|^\[::1\]$/.test(rule.host)) {
    return `"${written}" is an address other than loopback, and the sandbox can only redirect a name. Use the host's name.`;
  }
  return { ...rule, written, tcp: true };
}

function parseHost(written: string): NetworkRule | undefined {
  const [, wildcard, name, digits] = /^(\*\.)?([^\s/\\:@?#*[\]]+|\[[\da-f:.]+\])(?::(\d+))?$/i.exec(written) ?? [];
  const host = name && URL.parse(`http://${name}`)?.hostname.replace(/\.$/, "");
  const port = digits === undefined ? undefined : Number(digits);
  if (!host || port === 0 || (port ?? 0) > 65_535) return undefined;
  return { written, host, subdomains: wildcard !== undefined, port };
}

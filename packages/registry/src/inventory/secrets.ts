import type { DeclaredSecret } from "@crystal-tools/contract/runner";
import { quoteIfNeeded } from "@crystal-tools/manifest";

/** Lines for an operator: each secret by the name that the host knows, and where it may go. */
export function describeSecrets(secrets: readonly DeclaredSecret[]): string[] {
  const named = ({ name, from, optional }: DeclaredSecret): string =>
    `${quoteIfNeeded(from)}${name === from ? "" : ` as ${quoteIfNeeded(name)}`}${optional ? " (optional)" : ""}`;
  const held = secrets.filter(({ hosts }) => !hosts).map(named);
  const sent = secrets.flatMap((secret) => {
    const { hosts, headers, query } = secret;
    if (!hosts) return [];
    const more = [...headers.map((name) => `the header ${name}`), ...query.map((name) => `?${quoteIfNeeded(name)}=`)];
    const places = more.length > 0 ? `, also in ${more.join(", ")}` : "";
    return `Sends the secret ${named(secret)} only to ${hosts.map(({ written }) => written).join(", ")}${places}`;
  });
  return [...(held.length > 0 ? [`Receives the secrets ${held.join(", ")}`] : []), ...sent];
}

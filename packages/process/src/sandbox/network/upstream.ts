import type { Environment } from "@crystal-tools/contract/runner";

/** The host's own proxy for a destination, by the usual variables. Lower case wins. */
export function upstreamFor(
  scheme: "http" | "https",
  hostname: string,
  port: number,
  env: Environment,
): URL | undefined {
  const read = (name: string): string | undefined => env[name] ?? env[name.toUpperCase()];
  const proxy = read(`${scheme}_proxy`) || read("http_proxy");
  if (!proxy) return undefined;
  const isExempt = (read("no_proxy") ?? "")
    .toLowerCase()
    .split(/[,\s]+/)
    .some((entry) => {
      const [, name = "", onlyPort] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry) ?? [];
      const matches = entry === "*" || (name !== "" && (hostname === name || hostname.endsWith(`.${name}`)));
      return matches && (onlyPort === undefined || Number(onlyPort) === port);
    });
  return isExempt ? undefined : new URL(proxy.includes("://") ? proxy : `http://${proxy}`);
}

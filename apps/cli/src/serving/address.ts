import { UsageError } from "../errors.ts";

export interface Address {
  readonly hostname: string;
  readonly port: number;
}

/** Reads `[HOST:]PORT`, where an IPv6 host stands in brackets. */
export function readAddress(written: string): Address {
  const [, ipv6, name, port] = /^(?:(?:\[([\da-f:.]+)\]|([\w.-]+)):)?(\d+)$/i.exec(written.trim()) ?? [];
  if (port === undefined || Number(port) > 65_535) {
    throw new UsageError(
      `--http does not take "${written}".`,
      "Give a port from 0 to 65535, with or without a host: 8080, 0.0.0.0:8080 or [::1]:8080.",
    );
  }
  return { hostname: ipv6 ?? name ?? "127.0.0.1", port: Number(port) };
}

/** Reads the `--url` of a shared server. No message quotes it, since it may hold a password. */
export function readUrl(written: string, tokenVariable: string): URL {
  const url = URL.parse(written);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new UsageError("--url takes an http or https address, such as https://tools.example.com/mcp.");
  }
  if (url.username || url.password) {
    throw new UsageError(`--url takes no user name or password. The token is read from ${tokenVariable}.`);
  }
  return url;
}

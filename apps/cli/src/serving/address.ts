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

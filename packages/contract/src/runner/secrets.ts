import { allowsHost, type NetworkRule } from "./confinement.ts";

/** One of a set's secrets, as its manifest declares it. */
export interface DeclaredSecret {
  /** The variable that the set reads. */
  readonly name: string;
  /** The name under which the host knows it. */
  readonly from: string;
  /** The set runs without it if it has no value. */
  readonly optional: boolean;
  /** Where alone the value may be sent. */
  readonly hosts?: readonly NetworkRule[];
  /** The headers, besides `Authorization`, and the query parameters in which a stand-in is swapped. */
  readonly headers: readonly string[];
  readonly query: readonly string[];
}

const LOOPBACK = /^(localhost\.?|127(\.\d+){3}|\[::1\])$/;

/** Whether a secret may go to this URL. One with `hosts` goes only to those, over HTTPS or to a loopback address. */
export function maySendSecret({ hosts }: DeclaredSecret, { protocol, hostname, port }: URL): boolean {
  if (!hosts) return true;
  if (protocol === "https:") return allowsHost(hosts, hostname, Number(port || 443));
  return protocol === "http:" && LOOPBACK.test(hostname) && allowsHost(hosts, hostname, Number(port || 80));
}

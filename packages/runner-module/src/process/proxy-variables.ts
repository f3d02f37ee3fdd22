import { type Environment, environmentOf } from "@crystal-tools/contract/runner";
import { proxySettings } from "@crystal-tools/network";
import type { GuestSetup } from "../context/guest.ts";

/** The variables that make `node:http` and the set's own children use the host's proxies. A sandbox has a proxy of its own. */
export function proxyVariables({ set, host }: GuestSetup): Environment {
  if (set.confinement === "sandbox") return {};
  try {
    const { httpProxy, httpsProxy } = proxySettings(environmentOf(host));
    // Node does not start with a proxy of a kind that it does not know.
    const proxies = [httpProxy, httpsProxy].filter(Boolean);
    if (proxies.length === 0 || !proxies.every((address) => /^https?:/i.test(address))) return {};
    return { NODE_USE_ENV_PROXY: "1", http_proxy: httpProxy || undefined, https_proxy: httpsProxy || undefined };
  } catch (error) {
    host.log((error as Error).message);
    return {};
  }
}

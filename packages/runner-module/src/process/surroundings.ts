import { type Environment, environmentOf, type Sandbox } from "@crystal-tools/contract/runner";
import { proxySettings } from "@crystal-tools/network";
import { sandboxOf } from "@crystal-tools/process";
import { folderIdentity } from "@crystal-tools/process/internal";
import type { GuestSetup } from "../context/guest.ts";

/** What a process is given when it starts, and keeps for as long as it lives. */
export interface Surroundings {
  readonly sandbox: Sandbox | undefined;
  /** Differs once the workspace has been made anew, or the sandbox is out of date. */
  readonly stamp: string;
}

export async function surroundingsOf({ set, host }: GuestSetup): Promise<Surroundings> {
  const workspace = folderIdentity(host.workspaceRoot);
  const sandbox = set.confinement === "sandbox" ? await sandboxOf(host) : undefined;
  return { sandbox, stamp: `${workspace}:${sandbox?.stamp}` };
}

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

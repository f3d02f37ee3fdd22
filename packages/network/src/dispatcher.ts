import type { Environment } from "@crystal-tools/contract/runner";
import type { Dispatcher } from "undici";
import { proxySettings } from "./proxies.ts";

/**
 * Makes connections, through the proxies that `env` names. It has no time limits, since a call has its own.
 * `signal` also stops a connection that is still being made, which undici would otherwise wait for.
 */
export async function createDispatcher(env: Environment, signal?: AbortSignal): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import("undici");
  const connect = { signal, timeout: 0, allowH2: false };
  return new EnvHttpProxyAgent({
    ...proxySettings(env),
    connect,
    proxyTls: connect,
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

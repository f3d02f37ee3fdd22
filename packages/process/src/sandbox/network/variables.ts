import type { Environment } from "@crystal-tools/contract/runner";

/** What sends curl, git, Python and Node to a proxy, for loopback addresses too. */
export function proxyVariables(url: string): Environment {
  const proxies = { http_proxy: url, https_proxy: url, HTTP_PROXY: url, HTTPS_PROXY: url };
  return { ...proxies, no_proxy: undefined, NO_PROXY: undefined, NODE_USE_ENV_PROXY: "1" };
}

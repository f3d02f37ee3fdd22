import type { Environment } from "@crystal-tools/contract/runner";
import type { Dispatcher } from "undici";

/**
 * Makes connections, through the proxies that `env` names. It has no time limits, since a call has its own.
 * `signal` also stops a connection that is still being made, which undici would otherwise wait for.
 */
export async function createDispatcher(env: Environment, signal?: AbortSignal): Promise<Dispatcher> {
  const { EnvHttpProxyAgent } = await import("undici");
  const connect = { signal, timeout: 0, allowH2: false };
  return new EnvHttpProxyAgent({
    httpProxy: proxyAddress(env, "http_proxy"),
    httpsProxy: proxyAddress(env, "https_proxy"),
    noProxy: setting(env, "no_proxy"),
    connect,
    proxyTls: connect,
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** Never `undefined`, for which undici would read `process.env`. */
function setting(env: Environment, name: string): string {
  return env[name]?.trim() || env[name.toUpperCase()]?.trim() || "";
}

function proxyAddress(env: Environment, name: string): string {
  const written = setting(env, name);
  if (written === "") return "";
  // Like curl, we take `proxy:3128`. Undici always leaves names to a SOCKS proxy, which is what the `h` asks for.
  const address = written.includes("://") ? written.replace(/^socks5h:/i, "socks5:") : `http://${written}`;
  if (/^(https?|socks5?):$/.test(URL.parse(address)?.protocol ?? "")) return address;
  // The value may hold a password, so it is not quoted.
  throw new Error(`${name.toUpperCase()} is not the address of a proxy, such as http://proxy.example.com:3128`);
}

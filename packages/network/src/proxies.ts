import type { Environment } from "@crystal-tools/contract/runner";

/** Each is `""` where it is not set. */
export interface ProxySettings {
  readonly httpProxy: string;
  readonly httpsProxy: string;
  readonly noProxy: string;
}

/** Reads the proxy variables in either letter case. Lower case wins. Throws for an address that is no proxy's. */
export function proxySettings(env: Environment): ProxySettings {
  return {
    httpProxy: proxyAddress(env, "http_proxy"),
    httpsProxy: proxyAddress(env, "https_proxy"),
    noProxy: setting(env, "no_proxy"),
  };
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

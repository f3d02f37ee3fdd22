import type { Environment } from "@crystal-tools/contract/runner";
import { isExempt } from "./no-proxy.ts";

/** Each is `""` where it is not set. */
export interface ProxySettings {
  readonly httpProxy: string;
  readonly httpsProxy: string;
  readonly noProxy: string;
}

export const PROXY_VARIABLES: readonly string[] = ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

/** Reads the proxy variables in either letter case. Lower case wins. Throws for an address that is no proxy's. */
export function proxySettings(env: Environment): ProxySettings {
  return {
    httpProxy: proxyAddress(env, "http_proxy"),
    httpsProxy: proxyAddress(env, "https_proxy"),
    noProxy: setting(env, "no_proxy"),
  };
}

/** The proxy through which `url` is reached, if any. Throws if its address is no proxy's. */
export function proxyFor(url: URL, env: Environment): URL | undefined {
  const names = url.protocol === "https:" ? ["https_proxy", "http_proxy"] : ["http_proxy"];
  const name = names.find((each) => setting(env, each) !== "");
  return name === undefined || isExempt(url, setting(env, "no_proxy")) ? undefined : new URL(proxyAddress(env, name));
}

function setting(env: Environment, name: string): string {
  return env[name]?.trim() || env[name.toUpperCase()]?.trim() || "";
}

function proxyAddress(env: Environment, name: string): string {
  const written = setting(env, name);
  if (written === "") return "";
  // Like curl, we take `proxy:3128`. Names are always left to a SOCKS proxy, which is what the `h` asks for.
  const address = written.includes("://") ? written.replace(/^socks5h:/i, "socks5:") : `http://${written}`;
  const url = URL.parse(address);
  if (url?.hostname && /^(https?|socks5?):$/.test(url.protocol)) return address;
  // The value may hold a password, so it is not quoted.
  throw new Error(`${name.toUpperCase()} is not the address of a proxy, such as http://proxy.example.com:3128`);
}

import type { Fetch } from "@crystal-tools/network";
import { assertSecureTokenEndpoint } from "@modelcontextprotocol/client";

/** For the SDK's OAuth client, which takes no signal, and reads an error's body only from the global `Response`. */
export function issuerFetch(fetch: Fetch, signal: AbortSignal): Fetch {
  return async (input, init) => {
    const response = await fetch(requireSecure(new URL(input)), { ...init, signal });
    return response.ok ? response : new Response(response.body, response);
  };
}

/** A browser would run a `javascript:` address, and the system would open a `file:` one. */
export function requireSecure(url: URL): URL {
  try {
    if (/^https?:$/.test(url.protocol)) return assertSecureTokenEndpoint(url);
  } catch {
    // Its message speaks of a token endpoint.
  }
  throw new Error(`A sign-in uses only HTTPS and loopback addresses, and ${url.href} is neither.`);
}

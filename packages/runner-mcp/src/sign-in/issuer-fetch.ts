import type { Fetch } from "@crystal-tools/network";

/** For the SDK's OAuth client, which takes no signal, and reads an error's body only from the global `Response`. */
export function issuerFetch(fetch: Fetch, signal: AbortSignal): Fetch {
  return async (input, init) => {
    const response = await fetch(input, { ...init, signal });
    return response.ok ? response : new Response(response.body, response);
  };
}

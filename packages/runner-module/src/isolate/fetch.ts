import type { StandIns } from "@crystal-tools/contract/runner";
import type { Fetch } from "@crystal-tools/network";
import type { FetchRequest, FetchResponse } from "./wire.ts";

const MOST_REDIRECTS = 20;
const MOST_RESPONSE_MIB = 32;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const CREDENTIALS = ["authorization", "proxy-authorization", "cookie"];
const ABOUT_THE_BODY = ["content-type", "content-length", "content-encoding", "content-language", "content-location"];

/** Fetches and buffers a response. Redirects are followed here, so that `check` sees each address before it is used. */
export async function fetchWhole(
  fetch: Fetch,
  request: FetchRequest,
  check: (url: URL) => void,
  signal: AbortSignal,
  standIns?: StandIns,
): Promise<FetchResponse> {
  let { method, body } = request;
  let url = new URL(request.url);
  const headers = new Headers(request.headers);
  // It could name another site behind the same address.
  headers.delete("host");

  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    check(url);
    const swap = standIns?.covers(url) ? standIns : undefined;
    const filled = swap?.fill(url, { target: url.pathname + url.search, headers: [...headers] });
    const init = { method, headers: filled?.headers ?? [...headers], body, signal, redirect: "manual" } as const;
    const response = await fetch(filled ? url.origin + filled.target : url, init);
    const { status, statusText } = response;
    const answered = swap?.conceal([...response.headers]) ?? [...response.headers];
    const follows = REDIRECTS.has(status) && request.redirect !== "manual";
    const location = follows ? new Headers(answered).get("location") : null;
    if (location === null) {
      const facts = { url: url.href, status, statusText, headers: answered, redirected: redirects > 0 };
      return { ...facts, body: await readBounded(response) };
    }
    await response.body?.cancel();
    if (request.redirect === "error") throw new TypeError(`fetch failed: ${url.origin} answered with a redirect`);

    const next = new URL(location, url);
    if (next.origin !== url.origin) for (const name of CREDENTIALS) headers.delete(name);
    if (status === 303 ? method !== "HEAD" : status < 303 && method === "POST") {
      [method, body] = ["GET", undefined];
      for (const name of ABOUT_THE_BODY) headers.delete(name);
    }
    url = next;
  }
  throw new TypeError(`fetch failed: more than ${MOST_REDIRECTS} redirects`);
}

async function readBounded(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MOST_RESPONSE_MIB * 2 ** 20) {
      throw new RangeError(`fetch failed: the response is larger than an isolate's limit of ${MOST_RESPONSE_MIB} MiB`);
    }
    chunks.push(chunk);
  }
  // Memory of its own: a small Buffer is a view of a pool, and the whole pool would be copied to the guest.
  return new Uint8Array(Buffer.concat(chunks));
}

import type { IncomingHttpHeaders } from "node:http";
import { Readable } from "node:stream";
import type { Environment } from "@crystal-tools/contract/runner";
import type { Dispatcher } from "undici";
import { createDispatcher } from "./dispatcher.ts";

export interface RawRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  /** Bytes are streamed, and must come to exactly `length`. */
  readonly body?: string | { readonly length: number; readonly bytes: AsyncIterable<Uint8Array> };
}

/** A response whose body is still arriving. Closing it hangs up. */
export interface Exchange {
  readonly status: number;
  /** Takes a name in any letter case. Repeats are joined if `joined`, as by default for `Link`. Else the first counts. */
  header(name: string, joined?: boolean): string | undefined;
  /** With its content encodings undone. */
  readonly body: AsyncIterable<Uint8Array> | readonly [];
  close(): void;
}

/**
 * Sends exactly this request, once, on a connection of its own: a kept one may be closed by the server just as it is
 * reused, and a request is not always safe to repeat.
 *
 * Only undici's `fetch` undoes every content encoding, but it has a browser's rules: it refuses some ports, headers and
 * bodies, and acts on some statuses. So it is given a stand-in, and the real request is put in below it.
 */
export async function exchange(request: RawRequest, env: Environment, signal: AbortSignal): Promise<Exchange> {
  const { fetch } = await import("undici");
  const closed = new AbortController();
  const ended = AbortSignal.any([signal, closed.signal]);
  const close = (): void => closed.abort();
  let received: { status: number; headers: IncomingHttpHeaders } = { status: 0, headers: {} };

  const dispatcher = (await createDispatcher(env, ended)).compose((dispatch) => (_standIn, handler) => {
    const start = handler.onResponseStart?.bind(handler);
    handler.onResponseStart = (controller, status, headers, message) => {
      received = { status, headers };
      start?.(controller, Math.min(status, 400), headers, message);
    };
    return dispatch(optionsOf(request), handler);
  });
  const method = request.method === "HEAD" ? "HEAD" : "GET";
  try {
    const response = await fetch("http://stand-in.invalid", { method, redirect: "manual", dispatcher, signal: ended });
    const { status, headers } = received;
    return {
      status,
      header: (name, joined) => headerIn(headers, name.toLowerCase(), joined),
      body: response.body ?? [],
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

function headerIn(headers: IncomingHttpHeaders, name: string, joined = name === "link"): string | undefined {
  const values = [headers[name] ?? []].flat().map((value) => Buffer.from(value, "latin1").toString());
  return joined && values.length > 1 ? values.join(", ") : values[0];
}

function optionsOf({ method, url, headers, body }: RawRequest): Dispatcher.DispatchOptions {
  // A header's characters travel as single bytes, in both directions, and servers take them for UTF-8.
  const asBytes = Object.entries(headers).map(([name, value]) => [name, Buffer.from(value).toString("latin1")]);
  const path = url.pathname + url.search;
  const options = { origin: url.origin, path, method, headers: Object.fromEntries(asBytes), reset: true };
  if (typeof body !== "object") return { ...options, body };
  const sized = { ...options.headers, "Content-Length": String(body.length) };
  return { ...options, headers: sized, body: Readable.from(body.bytes, { objectMode: false }) };
}

import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

const MAX_BODY_BYTES = 16 * 1024;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No text can then be given to the page as markup, even by a slip of ours.
  "require-trusted-types-for 'script'",
];

const GUARDS: OutgoingHttpHeaders = {
  "content-security-policy": POLICY.join("; "),
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  // With no-referrer, a browser would send its own requests with the Origin null.
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

export interface Reply {
  readonly status: number;
  readonly type?: string;
  /** Several pieces are made one at a time, as the client reads them. */
  readonly body: string | Iterable<string>;
  readonly headers?: OutgoingHttpHeaders;
}

export function json(value: object): Reply {
  return { status: 200, body: JSON.stringify(value) };
}

export function refusal(status: number, error: string, headers?: OutgoingHttpHeaders): Reply {
  return { status, body: JSON.stringify({ error }), headers };
}

export async function send(response: ServerResponse, reply: Reply): Promise<void> {
  const { status, type = "application/json", body, headers } = reply;
  response.req.resume();
  response.writeHead(status, { ...GUARDS, ...headers, "content-type": `${type}; charset=utf-8` });
  if (typeof body === "string") response.end(body);
  // Either end can fail by now only by cutting the reply short, which the client sees.
  else await pipeline(Readable.from(body, { highWaterMark: 1 }), response).catch(() => {});
}

/** Nothing for a body that is too large, or no JSON. */
export async function readJson(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  if (request.headers.expect !== undefined) response.writeContinue();
  let body = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]);
    if (body.length > MAX_BODY_BYTES) return undefined;
  }
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

import type { Exchange } from "@crystal-tools/network";
import type { Request } from "../request/build.ts";
import { isHttp } from "../request/url.ts";
import { type SendContext, send } from "./send.ts";

const MAX_REDIRECTS = 20;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Gives the first response that is not a redirect. `carriesOff` says whether a URL holds a secret that may not go there. */
export async function sendAndFollow(
  first: Request,
  context: SendContext,
  carriesOff: (url: URL) => boolean,
): Promise<Exchange> {
  let request = first;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await send(request, context);
    const location = response.header("Location");
    if (!REDIRECTS.has(response.status) || location === undefined) return response;
    response.close();
    request = redirected(request, response.status, location);
    // A redirect repeats the path and the query as a matter of course.
    if (carriesOff(request.url)) throw new Error('the server redirected it, with a secret, away from its "hosts"');
  }
  throw new Error(`the server redirected it more than ${MAX_REDIRECTS} times`);
}

function redirected(request: Request, status: number, location: string): Request {
  const url = URL.parse(location, request.url.href);
  if (!url || !isHttp(url)) throw new Error("the server redirected it to something other than an HTTP URL");

  const becomesGet = status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST";
  const next = becomesGet ? { method: "GET" } : { method: request.method, body: request.body };
  if (url.origin === request.url.origin) return { ...next, url, headers: request.headers };
  if (next.body?.holdsSecret) {
    throw new Error("the server redirected it to another origin, which is not sent a body that holds a secret");
  }
  return { ...next, url, headers: [] };
}

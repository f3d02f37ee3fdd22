import { unescape } from "node:querystring";
import { type CallContext, environmentOf, type ReportHost } from "@crystal-tools/contract/runner";
import { type Exchange, exchange } from "@crystal-tools/network";
import { addressOf } from "@crystal-tools/network/internal";
import type { Request } from "../request/build.ts";
import type { Header } from "../request/headers.ts";
import { payloadOf } from "./upload.ts";

export interface SendContext extends Pick<CallContext, "env" | "signal" | "access" | "traceparent"> {
  readonly reportHost: ReportHost | undefined;
  /** The origin to which a secret with `hosts` goes. */
  readonly secretOrigin?: string;
}

/** Sends one request and gives the response once its headers are in. */
export async function send({ method, url, headers, body }: Request, context: SendContext): Promise<Exchange> {
  const trace: Header[] = context.traceparent ? [["traceparent", context.traceparent]] : [];
  const all: Header[] = [["User-Agent", "crystal-tools"], ["Accept", "*/*"], ...trace, ...loginOf(url), ...headers];
  if (body) all.push(["Content-Type", body.type]);
  // Of two with one name, in any letter case, the later wins.
  const distinct = new Map(all.map((header) => [header[0].toLowerCase(), header]));
  const payload = body && (await payloadOf(body.chunks, context.access));
  const request = { method, url, headers: Object.fromEntries(distinct.values()), body: payload };
  context.reportHost?.("reached", url.hostname, addressOf(url).port);
  // A proxy would read a secret that goes to loopback over plain HTTP.
  const isDirect = url.protocol === "http:" && url.origin === context.secretOrigin;
  return exchange(request, isDirect ? {} : environmentOf(context), context.signal);
}

function loginOf({ username, password }: URL): Header[] {
  if (username === "" && password === "") return [];
  return [["Authorization", `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}`]];
}

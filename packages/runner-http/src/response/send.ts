import { unescape } from "node:querystring";
import { type CallContext, environmentOf } from "@crystal-tools/contract/runner";
import { type Exchange, exchange } from "@crystal-tools/network";
import type { Request } from "../request/build.ts";
import type { Header } from "../request/headers.ts";

export type SendContext = Pick<CallContext, "env" | "signal">;

/** Sends one request and gives the response once its headers are in. */
export function send({ method, url, headers, body }: Request, context: SendContext): Promise<Exchange> {
  const all: Header[] = [["User-Agent", "crystal-tools"], ["Accept", "*/*"], ...loginOf(url), ...headers];
  if (body) all.push(["Content-Type", body.type]);
  // Of two with one name, in any letter case, the later wins.
  const distinct = new Map(all.map((header) => [header[0].toLowerCase(), header]));
  const request = { method, url, headers: Object.fromEntries(distinct.values()), body: body?.text };
  return exchange(request, environmentOf(context), context.signal);
}

function loginOf({ username, password }: URL): Header[] {
  if (username === "" && password === "") return [];
  return [["Authorization", `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}`]];
}

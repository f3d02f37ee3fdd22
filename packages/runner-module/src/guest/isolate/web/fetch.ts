import type { Delivery, FetchRequest } from "../../../isolate/wire.ts";
import { ask, errorFrom } from "../host.ts";
import { actFor, currentOwner } from "../owner.ts";
import type { Content } from "./body.ts";
import { bodyOf, Request, type RequestInit, Response } from "./messages.ts";

type Fetched = Extract<Delivery, { type: "fetched" }>;

const waiting = new Map<number, (fetched: Fetched) => void>();
let lastId = 0;

export async function fetch(input: string | URL | Request, init?: RequestInit | null): Promise<Response> {
  const request = new Request(input, init ?? {});
  const content = bodyOf(request)?.content();
  return await send(request, content instanceof Promise ? await content : content);
}

function send({ url, method, headers, redirect, signal }: Request, body: Content | undefined): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const owner = currentOwner();
    ask("fetch", id, { url, method, headers: [...headers], body, redirect } satisfies FetchRequest);

    const giveUp = (): void => {
      waiting.delete(id);
      ask("abortFetch", id);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", giveUp);
    waiting.set(id, ({ response, error = { message: "fetch failed" } }) => {
      actFor(owner);
      signal?.removeEventListener("abort", giveUp);
      if (!response) return reject(errorFrom(error));
      const { url, redirected } = response;
      resolve(Object.assign(new Response(response.body, response), { url, redirected }));
    });
  });
}

export function settleFetch(fetched: Fetched): void {
  const settle = waiting.get(fetched.id);
  waiting.delete(fetched.id);
  settle?.(fetched);
}

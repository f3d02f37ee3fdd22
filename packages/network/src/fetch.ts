import type { Environment } from "@crystal-tools/contract/runner";
import type { Dispatcher, RequestInit as UndiciInit } from "undici";
import { createDispatcher } from "./dispatcher.ts";

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** A standard `fetch` that follows the proxy variables of `env`. Keep it, because it keeps its connections. */
export function fetchFor(env: Environment): Fetch {
  let dispatcher: Promise<Dispatcher> | undefined;
  return async (url, init) => {
    const { fetch } = await import("undici");
    dispatcher ??= createDispatcher(env);
    // Node's types describe the older undici that it has built in.
    return (await fetch(url, { ...(init as UndiciInit), dispatcher: await dispatcher })) as unknown as Response;
  };
}

/** `fetchFor`, except that no proxy gets to read a secret: one that goes to loopback over plain HTTP goes directly. */
export function fetchForSecrets(env: Environment, holdsSecret: (url: URL) => boolean): Fetch {
  const [usual, direct] = [fetchFor(env), fetchFor({})];
  return (input, init) => {
    const url = new URL(input);
    return (url.protocol === "http:" && holdsSecret(url) ? direct : usual)(input, init);
  };
}

import type { Environment } from "@crystal-tools/contract/runner";
import type { Agent, Dispatcher } from "undici";
import { routeTo } from "./connect.ts";

/**
 * Makes connections, through the proxies that `env` names. It has no time limits, since a call has its own.
 * `createAgent` may use any copy of undici, such as Node's own. `signal` also stops a connection that is still being
 * made, which undici would otherwise wait for.
 */
export function routingAgent<AnyDispatcher>(
  createAgent: (options: object) => AnyDispatcher,
  env: Environment,
  signal?: AbortSignal,
): AnyDispatcher {
  const agent = createAgent({
    headersTimeout: 0,
    bodyTimeout: 0,
    connect({ protocol, host }, done) {
      routeTo(new URL(`${protocol}//${host}`), env)
        .open(signal)
        .then(
          (socket) => done(null, socket),
          (error: Error) => done(error, null),
        );
    },
  } satisfies Agent.Options) as Dispatcher;
  return agent.compose((dispatch) => (options, handler) => {
    const { prefix, headers: added } = routeTo(new URL(options.origin ?? ""), env);
    if (prefix === "") return dispatch(options, handler);
    // Undici's `fetch` and `exchange` give one of these two forms.
    const given = options.headers as string[] | Record<string, string> | undefined;
    const headers = Array.isArray(given) ? [...given, ...Object.entries(added).flat()] : { ...given, ...added };
    return dispatch({ ...options, path: prefix + options.path, headers }, handler);
  }) as AnyDispatcher;
}

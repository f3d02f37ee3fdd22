import type { Environment } from "@crystal-tools/contract/runner";
import { PROXY_VARIABLES, routingAgent } from "@crystal-tools/network/internal";

interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/** Where Node's `fetch` keeps its dispatcher, so that other copies of undici can replace it. */
const GLOBAL_DISPATCHER = Symbol.for(
  `undici.globalDispatcher.${Number.parseInt(process.versions.undici ?? "", 10) >= 8 ? 2 : 1}`,
);

/** Node's `fetch` knows neither SOCKS nor ranges in `NO_PROXY`, so it is given the host's way of connecting. */
export function followProxies(env: Environment): void {
  if (!PROXY_VARIABLES.some((name) => env[name] && !/^no_/i.test(name))) return;
  // This loads Node's undici. Its dispatcher is an Agent, or wraps one when told that there is no proxy.
  Reflect.get(globalThis, "Response");
  const Agent = Reflect.get(globalThis, GLOBAL_DISPATCHER).constructor;
  const agent = routingAgent((options) => new Agent({ ...options, httpProxy: "", httpsProxy: "" }), env);
  Reflect.set(globalThis, GLOBAL_DISPATCHER, agent);
}

/** Node's `fetch` gives up on a server that is silent for 300 seconds. Only the set's own timeout should end a call. */
export function liftFetchTimeouts(): void {
  const original = globalThis.fetch;
  const dispatcher: Dispatcher = {
    dispatch: (options, handler) =>
      (Reflect.get(globalThis, GLOBAL_DISPATCHER) as Dispatcher).dispatch(
        { ...options, headersTimeout: 0, bodyTimeout: 0 },
        handler,
      ),
  };
  globalThis.fetch = function fetch(input, init) {
    // `init` may be a Request, whose members a spread would lose.
    const get = (given: object, key: string | symbol): unknown =>
      Reflect.get(given, key) ?? (key === "dispatcher" ? dispatcher : Reflect.get(given, key));
    return original(input, new Proxy(init ?? {}, { get }));
  };
}

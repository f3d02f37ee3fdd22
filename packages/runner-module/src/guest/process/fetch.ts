interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/** Where Node's `fetch` keeps its dispatcher, so that other copies of undici can replace it. */
const GLOBAL_DISPATCHER = Symbol.for(
  `undici.globalDispatcher.${Number.parseInt(process.versions.undici ?? "", 10) >= 8 ? 2 : 1}`,
);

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

import { AsyncLocalStorage } from "node:async_hooks";

/**
 * The name of the plugin that started the work at hand. Node carries it into timers and promises, and on to the
 * handler of an uncaught error, where a stack would not tell: that of a failed read or fetch names no caller.
 */
export const runningPlugin: AsyncLocalStorage<string> = new AsyncLocalStorage();

/** A plugin's runner, whose methods run under the plugin's name, as do those of its plans, open sets and tools. */
export function runningAs<T>(plugin: string, original: T): T {
  if (typeof original !== "object" || original === null) return original;
  // The target is a copy, since the proxy of a frozen object could not replace a member.
  return new Proxy({ ...original } as T & object, {
    get(_, key) {
      const member: unknown = Reflect.get(original, key);
      if (key === "tools" && Array.isArray(member)) {
        return member.map((tool) => (tool?.invoke ? runningAs(plugin, tool) : tool));
      }
      if (typeof member !== "function") return member;
      const call = (...args: unknown[]): unknown => {
        const given = args.map((argument) => withOwnSignal(plugin, argument));
        return runningPlugin.run(plugin, () => member.apply(original, given));
      };
      if (key !== "plan" && key !== "open") return call;
      return async (...args: unknown[]) => runningAs(plugin, await call(...args));
    },
  });
}

/** The host aborts a call's signal, but what its listeners then throw or reject is the plugin's doing. */
function withOwnSignal(plugin: string, context: unknown): unknown {
  const { signal } = (context ?? {}) as { signal?: unknown };
  if (!(signal instanceof AbortSignal) || signal.aborted) return context;
  const own = new AbortController();
  signal.addEventListener("abort", () => runningPlugin.run(plugin, () => own.abort(signal.reason)));
  return { ...(context as object), signal: own.signal };
}

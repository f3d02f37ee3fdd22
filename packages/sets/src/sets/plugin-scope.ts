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
      const call = (...args: unknown[]): unknown => runningPlugin.run(plugin, () => member.apply(original, args));
      if (key !== "plan" && key !== "open") return call;
      return async (...args: unknown[]) => runningAs(plugin, await call(...args));
    },
  });
}

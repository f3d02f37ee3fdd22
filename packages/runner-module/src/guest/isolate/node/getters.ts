/** Gives a module a member that costs nothing until it is read. */
export function getter(module: object, name: string, get: () => unknown): void {
  Object.defineProperty(module, name, { get, enumerable: true, configurable: true });
}

/** Gives a module these globals as members, in that way. */
export function withGlobals(module: object, names: readonly string[]): object {
  for (const name of names) getter(module, name, () => Reflect.get(globalThis, name));
  return module;
}

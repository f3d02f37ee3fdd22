import { USE_A_PROCESS } from "../../protocol.ts";

/** What bundlers, `await` and JSON look for in anything. Finding a function there would mislead them. */
const PROBES = new Set(["__esModule", "default", "then", "toJSON"]);

/** Stands for something an isolate lacks. It can be imported, taken apart and extended, but not called or read. */
export function missing(name: string): object {
  function refuse(): never {
    throw new Error(`${name} is not available in an isolate. ${USE_A_PROCESS}`);
  }
  const standIn: object = new Proxy(refuse, {
    get(target, key) {
      if (key === Symbol.toPrimitive) return refuse;
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      return PROBES.has(key) ? undefined : missing(`${name}.${key}`);
    },
    // A bundler's view of a module has the module's own keys and its prototype.
    getPrototypeOf: () => missingMembers(name),
  });
  return standIn;
}

/** Makes each member that a module lacks say so when used, in place of "undefined is not a function". */
export function withMissingMembers(name: string, module: object): object {
  return Object.setPrototypeOf(module, missingMembers(name));
}

function missingMembers(name: string): object {
  const get = (target: object, key: string | symbol): unknown =>
    typeof key === "symbol" || key in target || PROBES.has(key) ? Reflect.get(target, key) : missing(`${name}.${key}`);
  return new Proxy({}, { get });
}

import { ask } from "./host.ts";

/** The packages that stand in for parts of Node and the web. An isolate is sent one when it first needs it. */
export const LIBRARIES = [
  "@exodus/bytes/encoding-lite.js",
  "@ungap/structured-clone",
  "buffer",
  "dequal",
  "events",
  "form-data-encoder",
  "formdata-node",
  "node-inspect-extracted",
  "path-browserify",
  "readable-stream",
  "string_decoder",
  "url",
  "util",
  "web-streams-polyfill",
  "whatwg-url",
] as const;

type Name = (typeof LIBRARIES)[number];
type Exports = Record<string, unknown>;

const loaded = new Map<Name, { exports: Exports }>();
// Under another name, `eval` runs code in the global scope, away from the runtime's variables.
// oxlint-disable-next-line no-eval
const evaluate = globalThis.eval;

/** While a library loads it sees itself as empty, so one that looks for a native version of itself finds none. */
export function library(name: Name): Exports {
  let module = loaded.get(name);
  if (!module) {
    module = { exports: {} };
    loaded.set(name, module);
    try {
      const source = `(function (module, require, ask) {${ask<string>("library", name)}\n})\n//# sourceURL=node:${name}`;
      (evaluate(source) as (...given: unknown[]) => void)(module, library, ask);
    } catch (error) {
      loaded.delete(name);
      throw error;
    }
  }
  return module.exports;
}

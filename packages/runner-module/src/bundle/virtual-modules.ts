import { CONTRACT } from "../protocol.ts";

/** The esbuild namespace of the modules that have no file. */
export const VIRTUAL = "crystal-tools";
export const ENTRY = "entry";
/** Stands for a module that a package's `browser` field turns off. */
export const EMPTY = "empty";
/** The bundle's name for its `Link`. */
export const LINK = "__crystalLink";

/** The other modules are named by one of these, a colon, and a built-in or a file. */
type Kind = "node" | "node-require" | "node-exports" | "node-namespace" | "node-import" | "node-await";

const SOURCES: Record<Kind, (subject: string) => string> = {
  node: (name) => `module.exports = ${LINK}.provide(${quote(`node:${name}`)});`,
  /** A file that Node loads, at the point in the order of imports where the bundle would have run it. */
  "node-require": (file) => `module.exports = ${LINK}.packages.require(${quote(file)});`,
  /** Likewise for an ES module. The bundler lets only CommonJS decide the names of its exports as it runs. */
  "node-exports": (file) =>
    `export * from ${specifierOf("node-namespace", file)}; export default ${LINK}.packages.imported(${quote(file)}).default;`,
  "node-namespace": (file) => `module.exports = ${LINK}.packages.imported(${quote(file)});`,
  /** The same, after waiting for it, since it may have a top-level await. */
  "node-import": (file) => `import ${specifierOf("node-await", file)}; ${SOURCES["node-exports"](file)}`,
  "node-await": (file) => `await ${LINK}.packages.import(${quote(file)}); export {};`,
};

export function virtualName(kind: Kind, subject: string): string {
  // The bundler gives a meaning to a name that ends like a file.
  return `${kind}:${subject}${kind === "node" ? "" : "/"}`;
}

export function virtualSource(name: string, entry: string): string {
  // A namespace import gives the named exports of CommonJS too.
  if (name === ENTRY) return `import * as all from ${quote(entry)}; ${LINK}.exported(all);`;
  if (name === CONTRACT) return `export const { defineTool } = ${LINK}.provide(${quote(name)});`;
  if (name === EMPTY) return "module.exports = {};";
  const colon = name.indexOf(":");
  return SOURCES[name.slice(0, colon) as Kind](name.slice(colon + 1).replace(/\/$/, ""));
}

function specifierOf(kind: Kind, file: string): string {
  return quote(`${VIRTUAL}:${virtualName(kind, file)}`);
}

function quote(text: string): string {
  return JSON.stringify(text);
}

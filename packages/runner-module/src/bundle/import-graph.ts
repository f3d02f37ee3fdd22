import { extname } from "node:path";
import { isInside } from "@crystal-tools/files";
import { isOwnCode } from "../set.ts";
import type { How } from "./resolver.ts";

const FOR_NODE = new Set([".js", ".cjs", ".mjs", ".node"]);
const FOR_THE_BUNDLER = new Set([".ts", ".mts", ".cts", ".tsx", ".jsx", ".txt", ".md"]);

type Edges = Map<string, Set<string>>;

/**
 * Who imports whom. In a process, Node loads a package itself, so that the package finds its files, workers and late
 * imports where it expects them. This tells which files Node could not load, such as TypeScript, and so stay bundled.
 */
export class ImportGraph {
  readonly #importers: Edges = new Map();
  readonly #imports: Edges = new Map();
  readonly #required = new Set<string>();
  readonly #needingBundler = new Set<string>();

  add(importer: string, file: string, how: How): void {
    link(this.#importers, file, importer);
    link(this.#imports, importer, file);
    if (how === "require") this.#required.add(file);
    if (FOR_THE_BUNDLER.has(extname(file))) this.needsBundler(file);
  }

  /** The file has an import that only the bundler can answer. */
  needsBundler(file: string): void {
    this.#needingBundler.add(file);
  }

  /** The files of the set's packages that Node can load, with all that they import. */
  leftToNode(root: string): Set<string> {
    const bundled = reachable(this.#needingBundler, this.#importers);
    const isInPackage = (file: string): boolean => isInside(root, file) && !isOwnCode(root, file);
    const isForNode = (file: string): boolean => isInPackage(file) && FOR_NODE.has(extname(file)) && !bundled.has(file);
    return new Set(this.#importers.keys().filter(isForNode));
  }

  /** The files that may run inside a `require`, and so cannot wait for an import. */
  underRequire(): Set<string> {
    return reachable(this.#required, this.#imports);
  }
}

function link(edges: Edges, from: string, to: string): void {
  edges.set(from, (edges.get(from) ?? new Set<string>()).add(to));
}

function reachable(starts: Iterable<string>, edges: Edges): Set<string> {
  const found = new Set(starts);
  for (const file of found) for (const next of edges.get(file) ?? []) found.add(next);
  return found;
}

import { extname } from "node:path";
import { isInside, isOwnCode } from "../inside.ts";

const FOR_NODE = new Set([".js", ".cjs", ".mjs", ".node"]);
const FOR_THE_BUNDLER = new Set([".ts", ".mts", ".cts", ".tsx", ".jsx", ".txt", ".md"]);

/**
 * Who imports whom. In a process, Node loads a package itself, so that the package finds its files, workers and late
 * imports where it expects them. This tells which files Node could not load, such as TypeScript, and so stay bundled.
 */
export class ImportGraph {
  readonly #importers = new Map<string, Set<string>>();
  readonly #needingBundler = new Set<string>();

  add(importer: string, file: string): void {
    this.#importers.set(file, (this.#importers.get(file) ?? new Set<string>()).add(importer));
    if (FOR_THE_BUNDLER.has(extname(file))) this.needsBundler(file);
  }

  /** The file has an import that only the bundler can answer. */
  needsBundler(file: string): void {
    this.#needingBundler.add(file);
  }

  /** The files of the set's packages that Node can load, with all that they import. */
  leftToNode(root: string): Set<string> {
    const bundled = new Set(this.#needingBundler);
    for (const file of bundled) for (const importer of this.#importers.get(file) ?? []) bundled.add(importer);
    const isInPackage = (file: string): boolean => isInside(root, file) && !isOwnCode(root, file);
    return new Set(
      this.#importers.keys().filter((file) => isInPackage(file) && FOR_NODE.has(extname(file)) && !bundled.has(file)),
    );
  }
}

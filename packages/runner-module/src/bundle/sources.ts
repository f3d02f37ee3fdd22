import { readFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { decodeText } from "@crystal-tools/manifest";
import type { Loader, OnLoadResult } from "esbuild";
import type { FileTracker } from "../inputs/file-tracker.ts";
import { USE_A_PROCESS } from "../protocol.ts";
import { isOwnCode, type LocatedSet } from "../set.ts";
import { importOfTable, literalRequires } from "./literal-requires.ts";
import { LINK } from "./virtual-modules.ts";

const META = "__crystalMeta";

/** Each file that uses one of these declares its own `META`, and the bundler keeps them apart. */
export const FILE_FACTS: Record<string, string> = {
  "import.meta": META,
  __dirname: `${META}.dirname`,
  __filename: `${META}.filename`,
  "require.resolve": `${META}.findRequired`,
};

const USES_FILE_FACTS = /\bimport\s*\.\s*meta\b|\b__(dir|file)name\b|\brequire\s*\.\s*resolve\b/;

/**
 * Ends the bundler's name for a file in a `"type": "module"` package. It reads no `package.json` of ours, and only
 * this ending makes it import CommonJS from such a file as Node does.
 */
export const MODULE_MARK = ".crystal-module.mjs";

export function withoutMark(text: string): string {
  return text.replaceAll(MODULE_MARK, "");
}

const LOADERS = new Map<string, Loader>([
  [".ts", "ts"],
  [".mts", "ts"],
  [".cts", "ts"],
  [".tsx", "tsx"],
  [".js", "js"],
  [".mjs", "js"],
  [".cjs", "js"],
  [".jsx", "jsx"],
  [".json", "json"],
  [".txt", "text"],
  [".md", "text"],
]);

/** Reads the files that go into a bundle, and remembers which. */
export class Sources {
  readonly #preludeLengths = new Map<string, number>();
  readonly #required = new Map<string, readonly string[]>();
  readonly #set: LocatedSet;
  readonly #tracker: FileTracker;

  constructor(set: LocatedSet, tracker: FileTracker) {
    this.#set = set;
    this.#tracker = tracker;
  }

  read(file: string): OnLoadResult {
    const refused = (text: string): OnLoadResult => ({ errors: [{ text: `${file} ${text}` }] });
    if (!this.#tracker.track(file)?.isFile()) return refused("is not a regular file.");
    this.#preludeLengths.set(file, 0);
    if (extname(file) === ".node") {
      if (this.#set.manifest.isolation === "process") {
        return { contents: `process.dlopen(module, ${JSON.stringify(file)});` };
      }
      const fault = `is a native add-on, which an isolate cannot load. ${USE_A_PROCESS}`;
      if (isOwnCode(this.#set.root, file)) return refused(fault);
      // A library may try an add-on and do without it.
      return { contents: `throw new Error(${JSON.stringify(`${file} ${fault}`)}); module.exports = {};` };
    }
    const loader = LOADERS.get(extname(file));
    if (!loader) return refused("is neither code, JSON nor text. Read it with node:fs instead.");

    const text = textOf(readFileSync(file));
    if (loader === "json" || loader === "text") return { contents: text, loader };
    const required = this.#set.confinement === "isolate" ? literalRequires(text) : [];
    this.#required.set(file, required);
    const prelude =
      (required.length > 0 ? importOfTable(file, text) : "") +
      (USES_FILE_FACTS.test(text) ? preludeFor(file, this.#set) : "");
    this.#preludeLengths.set(file, prelude.length);
    // The prelude shares the first line, so that every line keeps its number.
    return { contents: prelude + text.replace(/^#!/, "//"), loader };
  }

  /** The names that a file, once read, passes to a `require` that it made with `createRequire`. */
  requiredBy(file: string): readonly string[] {
    return this.#required.get(file) ?? [];
  }

  preludeLength(file: string): number {
    return this.#preludeLengths.get(file) ?? 0;
  }

  list(): string[] {
    return [...this.#preludeLengths.keys()].sort();
  }
}

function preludeFor(filename: string, { manifest }: LocatedSet): string {
  const facts = JSON.stringify({ dirname: dirname(filename), filename, url: pathToFileURL(filename).href });
  if (manifest.isolation === "isolate") return `var ${META} = ${facts};`;
  const resolve = `${LINK}.provide("node:module").createRequire(${JSON.stringify(filename)}).resolve`;
  return `var ${META} = Object.defineProperty(${facts}, "findRequired", { value: ${resolve} });`;
}

/** A byte order mark or UTF-16 is read as meant. Other bytes that are not UTF-8 become U+FFFD, as in Node. */
export function textOf(bytes: Buffer): string {
  const decoded = decodeText(bytes);
  return "text" in decoded ? decoded.text : bytes.toString();
}

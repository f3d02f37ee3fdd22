import { resolve } from "node:path";
import type { JsonObject, Problem } from "@crystal-tools/contract/runner";
import { type BuildFailure, build, type Metafile, type Plugin } from "esbuild";
import { type FileState, FileTracker } from "../inputs/file-tracker.ts";
import type { LocatedSet } from "../set.ts";
import { importFence } from "./import-fence.ts";
import { ImportGraph } from "./import-graph.ts";
import { type BundlerError, problemOf } from "./problems.ts";
import { FILE_FACTS, Sources, withoutMark } from "./sources.ts";
import { readTsconfig } from "./tsconfig.ts";
import { ENTRY, LINK, VIRTUAL } from "./virtual-modules.ts";

export interface Bundle {
  /** The source of a `BundledSet`. It stays bytes, outside the heap, until a context needs it. */
  readonly code: Buffer;
  readonly map: Buffer;
}

export type Build = {
  /** The real path of each file that the set imports, whether the bundle holds it or Node will load it. */
  readonly sources: readonly string[];
  /** Every path that decided the outcome, those where nothing was found included. Absent if the bundler broke down. */
  readonly files?: readonly FileState[];
} & ({ readonly bundle: Bundle } | { readonly problems: readonly Problem[] });

type Pass = { readonly bundle: Bundle; readonly metafile: Metafile } | { readonly errors: readonly BundlerError[] };

const MOST_PROBLEMS = 10;

/** Compiles a set into one function, and runs none of it. */
export async function bundleSet(set: LocatedSet): Promise<Build> {
  const tracker = new FileTracker();
  const sources = new Sources(set, tracker);
  const { compilerOptions, aliasesOf } = readTsconfig(set.root, tracker);
  const graph = set.confinement === "isolate" ? undefined : new ImportGraph();
  let pass = await runBundler(set, compilerOptions, importFence(set, { tracker, sources, aliasesOf, graph }));

  // The first pass has found every file, which trust and the cache need. A second leaves the packages out.
  const forNode = graph?.leftToNode(set.root);
  if (graph && forNode?.size) {
    const modules = "metafile" in pass ? esModulesIn(pass.metafile, set.root) : new Set<string>();
    const leftToNode = { files: forNode, modules, underRequire: graph.underRequire() };
    pass = await runBundler(set, compilerOptions, importFence(set, { tracker, sources, aliasesOf, leftToNode }));
  }

  if ("bundle" in pass) return { bundle: pass.bundle, sources: sources.list(), files: tracker.list() };
  const problems = pass.errors.slice(0, MOST_PROBLEMS).map((error) => problemOf(error, set, sources));
  const brokeDown = pass.errors.some(({ detail }) => detail instanceof Error);
  return { problems, sources: sources.list(), files: brokeDown ? undefined : tracker.list() };
}

async function runBundler({ root }: LocatedSet, compilerOptions: JsonObject, fence: Plugin): Promise<Pass> {
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [ENTRY],
      absWorkingDir: root,
      outfile: "bundle.js",
      write: false,
      metafile: true,
      bundle: true,
      // Only this format allows a top-level await. Nothing is left to import or export, so a function can hold it.
      format: "esm",
      banner: { js: `(async (${LINK}, require) => { "use strict";` },
      footer: { js: "})" },
      platform: "neutral",
      target: "node24",
      define: FILE_FACTS,
      keepNames: true,
      legalComments: "none",
      sourcemap: "external",
      sourcesContent: false,
      tsconfigRaw: { compilerOptions },
      logLevel: "silent",
      plugins: [fence],
    });
    const output = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const map = withAbsoluteSources(output(".map"), root);
    return { bundle: { code: Buffer.from(output(".js")), map: Buffer.from(map) }, metafile };
  } catch (error) {
    const { errors = [{ text: (error as Error).message, location: null, detail: error }] } =
      error as Partial<BuildFailure>;
    return { errors };
  }
}

function esModulesIn({ inputs }: Metafile, root: string): Set<string> {
  const modules = Object.entries(inputs).filter(([, { format }]) => format === "esm");
  return new Set(modules.map(([file]) => resolve(root, withoutMark(file))));
}

function withAbsoluteSources(json: string, root: string): string {
  const map = JSON.parse(json) as { sources: string[] };
  const absolute = (source: string): string =>
    source.startsWith(`${VIRTUAL}:`) ? source : resolve(root, withoutMark(decodeURIComponent(source)));
  return JSON.stringify({ ...map, sources: map.sources.map(absolute) });
}

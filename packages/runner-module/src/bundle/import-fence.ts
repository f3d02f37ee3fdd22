import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { isInside } from "@crystal-tools/files";
import type { OnLoadResult, OnResolveArgs, OnResolveResult, Plugin } from "esbuild";
import type { FileTracker } from "../inputs/file-tracker.ts";
import { CONTRACT, ISOLATE_BUILTINS, USE_A_PROCESS } from "../protocol.ts";
import { isOwnCode, type LocatedSet } from "../set.ts";
import type { ImportGraph } from "./import-graph.ts";
import { ownerOfTable, sourceOfTable } from "./literal-requires.ts";
import { isOptional, isPath, OUTSIDE, whyMissing } from "./missing-import.ts";
import { createResolver, type How, type Resolution } from "./resolver.ts";
import { MODULE_MARK, type Sources, withoutMark } from "./sources.ts";
import type { Tsconfig } from "./tsconfig.ts";
import { EMPTY, ENTRY, VIRTUAL, virtualName, virtualSource } from "./virtual-modules.ts";

interface Inputs extends Pick<Tsconfig, "aliasesOf"> {
  readonly tracker: FileTracker;
  readonly sources: Sources;
  /** Hears of every import. */
  readonly graph?: ImportGraph;
  readonly leftToNode?: LeftToNode;
}

/** The files to leave out of the bundle, and what decides how each is loaded. */
interface LeftToNode {
  readonly files: ReadonlySet<string>;
  /** ES modules, by their syntax. */
  readonly modules: ReadonlySet<string>;
  readonly underRequire: ReadonlySet<string>;
}

/** Answers every import itself: from the host, from a shared module, or from inside the set. */
export function importFence(set: LocatedSet, { tracker, sources, aliasesOf, graph, leftToNode }: Inputs): Plugin {
  const { root, shared } = set;
  const inIsolate = set.confinement === "isolate";
  const target = inIsolate ? (set.manifest.builds ?? "browser") : "process";
  const inSet = (path: string): boolean => isInside(root, path);
  const findInSet = createResolver(tracker, target, inSet);
  const findAnywhere = createResolver(tracker, target, () => true);
  const findAsNodeDoes = createResolver(tracker, "strict", inSet);
  const admitted = new Set<string>();

  function admit(
    { file, isModule, sideEffects }: Resolution & { kind: "file" },
    importer: string,
    how: How,
  ): OnResolveResult {
    if (leftToNode?.files.has(file)) {
      const isEsm = file.endsWith(".mjs") || (isModule && file.endsWith(".js")) || leftToNode.modules.has(file);
      if (!isEsm || how === "require") return virtual(virtualName("node-require", file));
      return virtual(virtualName(leftToNode.underRequire.has(importer) ? "node-exports" : "node-import", file));
    }
    admitted.add(file);
    return { path: isModule && /\.[jt]sx?$/.test(file) ? file + MODULE_MARK : file, sideEffects };
  }

  function find(specifier: string, importer: string, how: How): Resolution {
    const folder = dirname(importer);
    // Only a shared module, or what it imports, is an importer outside the set.
    if (!inSet(importer)) return findAnywhere(specifier, folder, how);
    const aliases = isOwnCode(root, importer) && !isPath(specifier) ? aliasesOf(specifier) : [];
    const aliased = aliases.map((alias) => findInSet(alias, folder, how)).find(({ kind }) => kind === "file");
    return aliased ?? findInSet(specifier, folder, how);
  }

  /** Node wants an import statement to spell out a file's name, and to say that JSON is JSON. */
  function nodeAgrees({ path, kind, with: attributes }: OnResolveArgs, importer: string, file: string): boolean {
    if (kind !== "import-statement") return true;
    const found = findAsNodeDoes(path, dirname(importer), "import");
    return found.kind === "file" && found.file === file && file.endsWith(".json") === (attributes.type === "json");
  }

  async function onResolve(request: OnResolveArgs): Promise<OnResolveResult> {
    const { path: specifier, kind, namespace } = request;
    if (kind === "entry-point") return virtual(ENTRY);
    const importer =
      namespace === VIRTUAL ? (ownerOfTable(request.importer) ?? set.entry) : withoutMark(request.importer);
    const how = kind === "require-call" || kind === "require-resolve" ? "require" : "import";
    const ours = specifier.startsWith(`${VIRTUAL}:`) ? specifier.slice(VIRTUAL.length + 1) : undefined;
    // A file may name no virtual module but its own table.
    if (ours && (namespace === VIRTUAL || ownerOfTable(ours) === importer)) return virtual(ours);

    const sharedEntry = shared.get(specifier);
    if (specifier === CONTRACT || sharedEntry !== undefined) graph?.needsBundler(importer);
    if (specifier === CONTRACT) return virtual(CONTRACT);
    if (sharedEntry !== undefined) {
      const found = findAnywhere(sharedEntry, root, how);
      if (found.kind === "file") return admit(found, importer, how);
      return refuse(specifier, `is shared from ${sharedEntry}, which is missing.`);
    }
    if (/^@crystal-tools\//i.test(specifier)) {
      return refuse(specifier, `is the host's own. Of its packages, a set may import only "${CONTRACT}".`);
    }
    const builtin = isBuiltin(specifier) ? specifier.replace(/^node:/, "") : undefined;
    const isProvided = !inIsolate || ISOLATE_BUILTINS.some((name) => name === builtin);
    if (builtin && isProvided) return virtual(virtualName("node", builtin));

    const found = find(specifier, importer, how);
    const isOwn = isOwnCode(root, importer);
    if (found.kind === "turned off") return virtual(EMPTY);
    if (found.kind === "file") {
      if (!inSet(found.file) && inSet(importer)) return refuse(specifier, OUTSIDE);
      graph?.add(importer, found.file, how);
      if (graph && !isOwn && !nodeAgrees(request, importer, found.file)) graph.needsBundler(importer);
      return admit(found, importer, how);
    }
    if (builtin && !isOwn) return virtual(virtualName("node", builtin));
    if (builtin) return refuse(specifier, `is not available in an isolate. ${USE_A_PROCESS}`);
    if (!isOwn && (await isOptional(specifier, importer, sources))) return { path: specifier, external: true };
    return refuse(specifier, whyMissing(specifier, importer, root, found.detail));
  }

  /** A name that cannot be bundled is left out, and throws if it is ever required, as it would in Node. */
  function tableOf(owner: string): string {
    const rows = sources.requiredBy(owner).flatMap((name): [string, string][] => {
      const found = find(name, owner, "require");
      const canBundle = found.kind === "file" && /\.([cm]?[jt]s|json)$/.test(found.file);
      return canBundle && (inSet(found.file) || !inSet(owner)) ? [[name, found.file]] : [];
    });
    return sourceOfTable(owner, rows);
  }

  function onLoad(file: string): OnLoadResult {
    if (admitted.has(file)) return sources.read(file);
    // An import of a pattern, such as `./locales/${name}.js`, is expanded by the bundler without asking.
    if (!inSet(realpathSync.native(file))) return refuse(file, OUTSIDE);
    tracker.trackListing(dirname(file));
    return sources.read(file);
  }

  return {
    name: "import-fence",
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, onResolve);
      bundler.onLoad({ filter: /^/, namespace: VIRTUAL }, ({ path }) => {
        const owner = ownerOfTable(path);
        return { contents: owner === undefined ? virtualSource(path, set.entry) : tableOf(owner) };
      });
      bundler.onLoad({ filter: /^/ }, ({ path }) => onLoad(withoutMark(path)));
    },
  };
}

function virtual(path: string): OnResolveResult {
  return { path, namespace: VIRTUAL };
}

function refuse(specifier: string, fault: string): { errors: { text: string }[] } {
  return { errors: [{ text: `"${specifier}" ${fault}` }] };
}

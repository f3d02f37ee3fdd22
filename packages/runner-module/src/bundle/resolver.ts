import { readFileSync, realpathSync, type Stats } from "node:fs";
import enhanced from "enhanced-resolve";
import type { FileTracker } from "../inputs/file-tracker.ts";
import { textOf } from "./sources.ts";

export type Resolution =
  | { readonly kind: "file"; readonly file: string; readonly isModule: boolean; readonly sideEffects: boolean }
  | { readonly kind: "turned off" }
  | { readonly kind: "missing"; readonly detail?: string };

export type How = "import" | "require";
export type Resolve = (specifier: string, folder: string, how: How) => Resolution;

const FORGIVING = {
  extensions: [".js", ".ts", ".tsx", ".mjs", ".mts", ".cjs", ".cts", ".jsx", ".json", ".node"],
  extensionAlias: { ".js": [".js", ".ts", ".tsx"], ".mjs": [".mjs", ".mts"], ".cjs": [".cjs", ".cts"] },
  mainFields: ["main", "module"],
};
const NODE_CONDITIONS = ["node", "node-addons", "module-sync"];

/** Which build of a package to prefer: either kind for an isolate, that of a process, or exactly what Node would load. */
const TARGETS = {
  browser: (how: How) => ({
    ...FORGIVING,
    // A worker's build is a browser's that needs no document.
    conditionNames: [how, "worker", "browser"],
    mainFields: how === "import" ? ["browser", "module", "main"] : ["browser", "main", "module"],
    aliasFields: ["browser"],
  }),
  node: (how: How) => ({ ...FORGIVING, conditionNames: [how, "node"] }),
  process: (how: How) => ({ ...FORGIVING, conditionNames: [how, ...NODE_CONDITIONS] }),
  strict: (how: How) => ({ conditionNames: [how, ...NODE_CONDITIONS], fullySpecified: how === "import" }),
};

type Target = "browser" | "node" | "process" | "strict";

/**
 * Finds imports in a file system that holds only the paths that `sees` accepts. The bundler's own resolver cannot be
 * kept from the folders above a set, and does not tell where it looked, which the cache must know.
 */
export function createResolver(tracker: FileTracker, target: Target, sees: (path: string) => boolean): Resolve {
  const common = { fileSystem: visibleFiles(tracker, sees), useSyncFileSystemCalls: true, symlinks: false };
  const resolvers = new Map<string, enhanced.Resolver>();

  function resolverFor(how: How, wanted: Target): enhanced.Resolver {
    const key = `${how} ${wanted}`;
    const resolver =
      resolvers.get(key) ?? enhanced.ResolverFactory.createResolver({ ...common, ...TARGETS[wanted](how) });
    resolvers.set(key, resolver);
    return resolver;
  }

  return (specifier, folder, how) => {
    const found = ask(resolverFor(how, target), specifier, folder);
    // A package may have only the other kind of build, and an isolate can still try that.
    const other = target === "browser" ? "node" : target === "node" ? "browser" : undefined;
    return found.kind === "missing" && other ? ask(resolverFor(how, other), specifier, folder) : found;
  };
}

function ask(resolver: enhanced.Resolver, specifier: string, folder: string): Resolution {
  let found: Resolution = { kind: "missing" };
  resolver.resolve({}, folder, specifier, {}, (error, _, request) => {
    if (error) {
      found = { kind: "missing", detail: error.message.startsWith("Can't resolve") ? undefined : error.message };
    } else if (request?.path) {
      const { type, sideEffects } = request.descriptionFileData ?? {};
      const file = realpathSync.native(request.path);
      found = { kind: "file", file, isModule: type === "module", sideEffects: sideEffects !== false };
    } else {
      found = { kind: "turned off" };
    }
  });
  return found;
}

function visibleFiles(tracker: FileTracker, sees: (path: string) => boolean): enhanced.ResolveOptions["fileSystem"] {
  const absent = Object.assign(new Error("There is no such file."), { code: "ENOENT" });
  const parsed = new Map<string, unknown>();

  function statSync(path: string): Stats {
    const stats = sees(path) ? tracker.track(path) : undefined;
    if (!stats) throw absent;
    return stats;
  }

  function read(path: string): Buffer {
    try {
      return readFileSync(path);
    } catch (cause) {
      // The resolver takes any error that has a code to mean that there is no such file.
      throw tracker.noteFailure(path, cause) ? new Error((cause as Error).message, { cause }) : cause;
    }
  }

  function readJsonSync(path: string): unknown {
    if (!parsed.has(path)) {
      if (!statSync(path).isFile() || !sees(realpathSync.native(path))) throw absent;
      parsed.set(path, JSON.parse(textOf(read(path))));
    }
    return parsed.get(path);
  }

  // With links left alone, the resolver calls nothing else.
  return { statSync, readJsonSync } as unknown as enhanced.ResolveOptions["fileSystem"];
}

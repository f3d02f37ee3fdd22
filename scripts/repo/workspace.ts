import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");

const NOT_OURS = new Set([".git", ".toolchain", ".turbo", "dist", "generated", "node_modules"]);

type Table = Record<string, string>;

export interface PackageJson {
  name: string;
  version: string;
  private?: boolean;
  bin?: Table;
  exports?: Table;
  publishConfig?: { exports: Table };
  dependencies?: Table;
  optionalDependencies?: Table;
  peerDependencies?: Table;
  devDependencies?: Table;
}

export interface Package {
  /** From the root, such as `packages/host`. */
  folder: string;
  manifest: PackageJson;
}

export function read(file: string): string {
  return readFileSync(path.join(ROOT, file), "utf8");
}

/** The files under a folder, as paths from the root, without what is installed or built. */
export function filesIn(folder: string): string[] {
  return readdirSync(path.join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_OURS.has(name))
    .flatMap((entry) => {
      const file = path.posix.join(folder, entry.name);
      return entry.isDirectory() ? filesIn(file) : [file];
    });
}

function packageIn(folder: string): Package {
  return { folder, manifest: JSON.parse(read(`${folder}/package.json`)) };
}

export const root = packageIn(".");
export const cli = packageIn("apps/cli");
export const packages = readdirSync(path.join(ROOT, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => packageIn(`packages/${name}`));
/** Those that are published. A private package is bundled into each that uses it. */
export const libraries = packages.filter(({ manifest }) => !manifest.private);

/** Whether an entry point is plumbing between our own packages, and so is promised to nobody. */
export const isInternal = (specifier: string): boolean => /\/internal(\/|$)/.test(specifier);

/** A library's entry points that hold code: how each is imported, and the name of its built file. */
export function entryPoints({ manifest }: Package): { specifier: string; name: string }[] {
  return Object.entries(manifest.publishConfig?.exports ?? {})
    .filter(([, file]) => file.endsWith(".js"))
    .map(([subpath, file]) => ({ specifier: manifest.name + subpath.slice(1), name: path.basename(file, ".js") }));
}

/** Whole programs that the docs quote. Each runs in an empty folder, prints what its comments say, and exits 0. */
export function examplePrograms(): string[] {
  const agents = filesIn("examples").filter((file) => /^examples\/agents\/[^/]+\.ts$/.test(file));
  return [
    ...libraries.flatMap(({ folder }) =>
      filesIn(folder).filter((file) => /^\/example[\w-]*\.ts$/.test(file.slice(folder.length))),
    ),
    ...agents,
  ];
}

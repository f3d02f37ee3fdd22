import { dirname, isAbsolute, resolve } from "node:path";
import { isInside } from "@crystal-tools/files";
import { build, type Plugin } from "esbuild";
import type { Sources } from "./sources.ts";

export const OUTSIDE =
  "leads out of the set directory, and a set imports only what it holds. Copy or install it there.";

export function isPath(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier) || isAbsolute(specifier);
}

export function whyMissing(specifier: string, importer: string, root: string, detail: string | undefined): string {
  if (detail) return `cannot be imported: ${detail}`;
  if (isPath(specifier)) {
    return isInside(root, resolve(dirname(importer), specifier)) ? "was not found. Check the path." : OUTSIDE;
  }
  const [name] = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(specifier) ?? [];
  if (!name) return "is neither a file in the set nor a package.";
  // Without --prefix, npm installs into the nearest folder above that has a package.json.
  return `was not found in the set. In ${root}, run: npm install --prefix . ${name}`;
}

/** Whether the file catches the failure of this import. The bundler knows: given no folder, it forgives only those. */
export async function isOptional(specifier: string, importer: string, sources: Sources): Promise<boolean> {
  const { contents = "", loader } = sources.read(importer);
  const others: Plugin = {
    name: "others",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^/ }, ({ path }) => (path === specifier ? null : { external: true })),
  };
  const options = { bundle: true, write: false, format: "esm", logLevel: "silent" } as const;
  return build({ ...options, stdin: { contents, loader }, tsconfigRaw: {}, plugins: [others] }).then(
    () => true,
    () => false,
  );
}

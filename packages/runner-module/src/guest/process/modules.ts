import { registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isInside } from "@crystal-tools/files";
import type { BundledSet, Packages } from "../../protocol.ts";

/** Loads the bundle as the module at `url`. From then on, every import that Node resolves for the set is fenced. */
export async function importBundle(url: string, code: string, root: string): Promise<BundledSet> {
  const isInSet = (address: string | undefined): boolean =>
    address?.startsWith("file:") === true && isInside(root, fileURLToPath(address));
  registerHooks({
    resolve(specifier, context, next) {
      if (specifier === url) return { url, shortCircuit: true };
      const found = next(specifier, context);
      if (!found.url.startsWith("file:") || !isInSet(context.parentURL)) return found;
      if (isInSet(found.url) && !specifier.startsWith("@crystal-tools/")) return found;
      const message = `Cannot import "${specifier}": a set imports only its own files and packages.`;
      throw Object.assign(new Error(message), { code: "MODULE_NOT_FOUND" });
    },
    load: (address, context, next) =>
      address === url
        ? { format: "module", source: `export default ${code}`, shortCircuit: true }
        : next(address, context),
  });
  return ((await import(url)) as { default: BundledSet }).default;
}

export function packagesFrom(require: (file: string) => unknown): Packages {
  const namespaces = new Map<string, unknown>();
  return {
    require,
    import: async (file) => void namespaces.set(file, await import(pathToFileURL(file).href)),
    imported: (file) => namespaces.get(file) ?? require(file),
  };
}

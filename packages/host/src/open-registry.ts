import { createRegistry, type Registry, type RegistryOptions } from "@crystal-tools/registry";

/** Reads `config.json` and nothing else, so it is the quick way to look at or change what is installed. */
export async function openRegistry(options: RegistryOptions): Promise<Registry> {
  return createRegistry(options);
}

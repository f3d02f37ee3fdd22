import { openInstallation, openInventory } from "@crystal-tools/discovery";
import { readLog } from "@crystal-tools/store/log";
import { openRulesRegistry } from "@crystal-tools/store/rules";
import type { Registry, RegistryOptions } from "../api/registry.ts";

/** Reads `config.json` and nothing else, so it is the quick way to look at or change what is installed. */
export async function openRegistry(options: RegistryOptions): Promise<Registry> {
  const installation = openInstallation(options);
  const context = { installation, env: options.env };
  return {
    ...openInventory(installation),
    rules: openRulesRegistry(installation.places),
    log: async (filter) => readLog(installation.home, filter),
    validate: async (paths) => (await import("./validate.ts")).validate(context, paths),
    test: async (names, how = {}) => (await import("./run-tests.ts")).runTests(context, names, how),
    pin: async (names, how = {}) => (await import("./pin.ts")).pin(context, names, how),
  };
}

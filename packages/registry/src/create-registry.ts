import { openInstallation } from "@crystal-tools/discovery";
import { readLog } from "@crystal-tools/store/log";
import { openRulesRegistry } from "@crystal-tools/store/rules";
import type { Registry, RegistryOptions } from "./api.ts";
import type { Engine, RegistryContext } from "./checking/engine.ts";
import { openInventory } from "./inventory/open-inventory.ts";

/** Reads `config.json` and nothing else. The engine is loaded only to validate, test or pin. */
export function createRegistry(options: RegistryOptions, loadEngine: () => Promise<Engine>): Registry {
  const installation = openInstallation(options);
  const context = async (): Promise<RegistryContext> => ({
    installation,
    env: options.env,
    engine: await loadEngine(),
  });
  return {
    ...openInventory(installation),
    rules: openRulesRegistry(installation.places),
    log: async (filter) => readLog(installation.home, filter),
    validate: async (paths) => (await import("./checking/validate.ts")).validate(await context(), paths),
    test: async (names, how = {}) => (await import("./checking/run-tests.ts")).runTests(await context(), names, how),
    pin: async (names, how = {}) => (await import("./checking/pin.ts")).pin(await context(), names, how),
  };
}

import type { RegistryOptions } from "@crystal-tools/engine/internal";
import { openInstallation } from "@crystal-tools/sets/internal";
import { readLog } from "@crystal-tools/store/log";
import { openRulesRegistry } from "@crystal-tools/store/rules";
import type { Registry } from "./api.ts";
import type { Engine, RegistryContext } from "./checking/engine.ts";
import { openInventory } from "./inventory/open-inventory.ts";

/** Reads `config.json` and nothing else. The engine is loaded only to validate, test or pin. */
export function createRegistry(
  options: RegistryOptions,
  loadEngine: () => Promise<Engine> = async () => (await import("./checking/trial.ts")).engine,
): Registry {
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

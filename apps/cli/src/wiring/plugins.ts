import type { InstallationOptions } from "@crystal-tools/discovery";
import { HostError, type Places, readConfig, resolvePlaces } from "@crystal-tools/store";

/** Loads the runners that the home's `config.json` names. Nothing is imported unless it names some. */
export async function pluginsFor(options: InstallationOptions): Promise<InstallationOptions["plugins"]> {
  let places: Places;
  let names: readonly string[];
  try {
    places = resolvePlaces(options);
    names = readConfig(places.home).config.crystalTools.runners ?? [];
  } catch (error) {
    // Whatever opens the installation next reports it.
    if (error instanceof HostError) return undefined;
    throw error;
  }
  if (names.length === 0) return undefined;
  // What a plugin logs must not land among the JSON or the MCP messages on stdout.
  globalThis.console = new (process.getBuiltinModule("node:console").Console)(process.stderr);
  const { loadPlugins } = await import("@crystal-tools/sets/internal/plugins");
  const { runProcess } = await import("@crystal-tools/process");
  return loadPlugins(names, places, { builtIn: options.runners, given: { runProcess } });
}

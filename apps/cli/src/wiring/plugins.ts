import type { Note } from "@crystal-tools/contract/runner";
import { messageOf } from "@crystal-tools/files";
import type { RegistryOptions } from "@crystal-tools/host";
import type { Plugins } from "@crystal-tools/sets/internal/plugins";
import { HostError, type Places, readConfig, resolvePlaces } from "@crystal-tools/store";

/** By home and names. A second load would run each plugin's function again, and not see the files that it imports. */
const loads = new Map<string, Promise<Plugins>>();
const noted = new Set<string>();
let pluginAtWork = (): string | undefined => undefined;

/** Loads the runners that the home's `config.json` names. Nothing is imported unless it names some. */
export async function pluginsFor(options: RegistryOptions): Promise<Plugins | undefined> {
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
  const key = JSON.stringify([places.home, names]);
  if (!loads.has(key)) loads.set(key, load(names, places, options));
  return loads.get(key);
}

async function load(names: readonly string[], places: Places, { runners }: RegistryOptions): Promise<Plugins> {
  keepOffStdout();
  const { loadPlugins, runningPlugin } = await import("@crystal-tools/sets/internal/plugins");
  const { runProcess: ours } = await import("@crystal-tools/process");
  pluginAtWork = () => runningPlugin.getStore();
  // An error that escapes from inside it is our own. A result that nobody awaits is the plugin's, hence the `await`.
  const runProcess: typeof ours = async (...args) => await runningPlugin.exit(() => ours(...args));
  return loadPlugins(names, places, { builtIn: runners, given: { runProcess } });
}

/** What a plugin prints must not land among the JSON or the MCP messages on stdout. */
function keepOffStdout(): void {
  globalThis.console = new (process.getBuiltinModule("node:console").Console)(process.stderr);
  const real = Object.getOwnPropertyDescriptor(process, "stdout");
  const get = (): unknown => (pluginAtWork() === undefined ? real?.get?.call(process) : process.stderr);
  Object.defineProperty(process, "stdout", { get });
}

/** For the handler of an uncaught error. Nothing unless a plugin caused it, and then a note if it is its first. */
export function notesOnPluginError(error: unknown): Note[] | undefined {
  const plugin = pluginAtWork();
  if (plugin === undefined) return undefined;
  if (noted.has(plugin)) return [];
  noted.add(plugin);
  const message = `The plugin "${plugin}" left an error uncaught. Mend it. ${messageOf(error).split("\n", 1)[0]}`;
  return [{ level: "warning", code: "plugin-failed", message }];
}

import { registerHooks } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Note, Runner } from "@crystal-tools/contract/runner";
import { atMost, messageOf } from "@crystal-tools/files";
import { configFile, type Places } from "@crystal-tools/store";
import { pluginFile } from "./plugin-places.ts";
import { runningAs, runningPlugin } from "./plugin-scope.ts";
import { faultOfRunner } from "./runners.ts";

export { runningPlugin };

const PATIENCE_SECONDS = 10;

/** The runners that the home's `config.json` names. */
export interface Plugins {
  /** Those that loaded, by the name under which each is written. */
  readonly loaded: ReadonlyMap<string, readonly Runner[]>;
  /** All that they imported. Whoever can write there runs in the host. */
  readonly files: readonly string[];
  /** One for each that did not load. */
  readonly notes: readonly Note[];
}

/** `given` is what a plugin's function receives. A plugin loads whole or not at all. */
export async function loadPlugins(
  names: readonly string[],
  places: Places,
  { builtIn, given }: { builtIn: readonly Runner[]; given: object },
): Promise<Plugins> {
  const file = configFile(places.home);
  const [loaded, files, notes] = [new Map<string, Runner[]>(), new Set<string>(), [] as Note[]];
  for (const name of new Set(names)) {
    try {
      const runners = await runningPlugin.run(name, () => runnersOf(name, places, given, (found) => files.add(found)));
      const taken = [...builtIn, ...[...loaded.values()].flat()];
      for (const runner of runners) {
        const fault = faultOfRunner(runner, taken);
        if (fault) throw new Error(fault);
        taken.push(runner as Runner);
      }
      loaded.set(
        name,
        runners.map((runner) => runningAs(name, runner as Runner)),
      );
    } catch (error) {
      const why = messageOf(error).split("\n", 1)[0];
      const message = `crystalTools.runners: The plugin "${name}" is left out. Mend it, or remove it here. ${why}`;
      notes.push({ level: "error", code: "plugin-failed", message, file });
    }
  }
  return { loaded, files: [...files], notes };
}

/** Imports a plugin as a file in the home would, and tells `onFile` of all that this brings in. */
async function runnersOf(
  name: string,
  places: Places,
  given: object,
  onFile: (file: string) => void,
): Promise<unknown[]> {
  const file = pluginFile(name, places);
  const specifier = file ? pathToFileURL(file).href : name;
  const parentURL = pathToFileURL(configFile(places.home)).href;
  const hooks = registerHooks({
    resolve(asked, context, next) {
      const resolved = next(asked, asked === specifier ? { ...context, parentURL } : context);
      if (resolved.url.startsWith("file:")) onFile(packageOrFile(fileURLToPath(resolved.url)));
      return resolved;
    },
  });
  const loading = import(specifier).then(({ default: made }) => (typeof made === "function" ? made(given) : made));
  await atMost(PATIENCE_SECONDS * 1000, loading);
  hooks.deregister();
  // The first wins if it has settled.
  return [
    await Promise.race([loading, Promise.reject(new Error(`It did not load within ${PATIENCE_SECONDS} seconds.`))]),
  ].flat();
}

function packageOrFile(file: string): string {
  return /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? file;
}

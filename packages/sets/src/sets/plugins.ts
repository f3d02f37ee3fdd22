import { createRequire, registerHooks } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Note, Runner } from "@crystal-tools/contract/runner";
import { isInside, messageOf, realLocation } from "@crystal-tools/files";
import { absolute, configFile, type Places } from "@crystal-tools/store";
import { faultOfRunner } from "./runners.ts";

/** The runners that the home's `config.json` names. */
export interface Plugins {
  /** Those that loaded, by the name under which each is written. */
  readonly loaded: ReadonlyMap<string, readonly Runner[]>;
  /** Their code, and where the code of a missing one would be. Whoever can write there runs in the host. */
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
      const exported = await importFrom(places, name, (found) => files.add(found));
      const runners: unknown[] = [typeof exported === "function" ? await exported(given) : exported].flat();
      const taken = [...builtIn, ...[...loaded.values()].flat()];
      for (const runner of runners) {
        const fault = faultOfRunner(runner, taken);
        if (fault) throw new Error(fault);
        taken.push(runner as Runner);
      }
      loaded.set(name, runners as Runner[]);
    } catch (error) {
      const why = messageOf(error).split("\n", 1)[0];
      const message = `crystalTools.runners: The plugin "${name}" is left out. Mend it, or remove it here. ${why}`;
      notes.push({ level: "error", code: "plugin-failed", message, file });
    }
  }
  return { loaded, files: [...files], notes };
}

/** Imports a module as a file in the home would, and tells `onFile` of all that this brings in. */
async function importFrom(places: Places, name: string, onFile: (file: string) => void): Promise<unknown> {
  const isPath = /^[.~]/.test(name) || path.isAbsolute(name);
  const written = absolute(name, places.home);
  const parentURL = pathToFileURL(configFile(places.home)).href;
  const specifier = isPath ? pathToFileURL(written).href : name;
  if (isPath) onFile(folderToGuard(written, places));
  else for (const folder of createRequire(parentURL).resolve.paths(name) ?? []) onFile(path.join(folder, name));

  const hooks = registerHooks({
    resolve(asked, context, next) {
      const resolved = next(asked, asked === specifier ? { ...context, parentURL } : context);
      if (resolved.url.startsWith("file:")) onFile(packageOrFile(fileURLToPath(resolved.url)));
      return resolved;
    },
  });
  try {
    return (await import(specifier)).default;
  } finally {
    hooks.deregister();
  }
}

/** A plugin may import its neighbours later, so its whole folder counts, unless that holds the user's own work. */
function folderToGuard(file: string, { workspace }: Places): string {
  const folder = realLocation(path.dirname(file));
  return [workspace, realLocation(homedir())].some((other) => isInside(folder, other)) ? file : path.dirname(file);
}

function packageOrFile(file: string): string {
  return /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0] ?? file;
}

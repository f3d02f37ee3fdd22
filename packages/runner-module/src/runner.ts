import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Confinement, Runner, SetSource } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { type ModuleSet, readModuleSet } from "@crystal-tools/manifest";
import pLimit from "p-limit";
import { planOf } from "./plan.ts";

export interface ModuleRunnerOptions {
  /**
   * Modules that every set may import without carrying them: each specifier, with the absolute path or `file:` URL of
   * its entry file, as `import.meta.resolve` gives. They win over a set's own copy. Each set runs its own instance.
   */
  readonly sharedModules?: Readonly<Record<string, string | URL>>;
}

/** Loading is timed, so sets that load together must not starve each other. */
const LOADS_AT_ONCE = 8;

/** Runs the sets that say `"runner": "module"`. */
export function moduleRunner(options: ModuleRunnerOptions = {}): Runner {
  const shared = new Map(Object.entries(options.sharedModules ?? {}).map(([name, at]) => [name, entryFile(name, at)]));
  const loads = pLimit(LOADS_AT_ONCE);
  return {
    apiVersion: 1,
    kind: "module",
    plan(source) {
      const manifest = readModuleSet(source);
      const place = manifest && locate(source, manifest);
      if (manifest?.isolation === "isolate") warnOfSandboxRules(source, manifest);
      if (!place) return undefined;
      return planOf({ source, manifest, confinement: confinementOf(source, manifest), ...place, shared, loads });
    },
  };
}

function warnOfSandboxRules(source: SetSource, { network }: ModuleSet): void {
  const rule = network.find(({ anyHost }) => anyHost);
  if (!rule) return;
  const message = `"${rule.written}" allows nothing in an isolate, which has no proxy. List the hosts, or add "isolation": "process", "sandbox": true.`;
  source.report({ level: "warning", code: "needs-sandbox", message, at: ["permissions", "network"] });
}

function entryFile(name: string, at: string | URL): string {
  const file = String(at).startsWith("file:") ? fileURLToPath(at) : String(at);
  if (isAbsolute(file)) return file;
  throw new TypeError(`sharedModules["${name}"] must be an absolute path or a file: URL, not "${file}".`);
}

function locate(source: SetSource, manifest: ModuleSet): { root: string; entry: string } | undefined {
  let fault = "is not a file in the set directory. Create it, or correct the name.";
  try {
    const root = realpathSync.native(source.directory);
    const entry = realpathSync.native(join(root, manifest.entry));
    if (!isInside(root, entry)) fault = "is a link that leads out of the set directory. Move the file there.";
    else if (statSync(entry).isFile()) return { root, entry };
  } catch {
    // Whatever the cause, there is no such file to load.
  }
  source.report({ level: "error", code: "bad-entry", message: `"${manifest.entry}" ${fault}`, at: manifest.at.entry });
  return undefined;
}

function confinementOf({ sandboxRequired }: SetSource, { isolation, sandbox }: ModuleSet): Confinement {
  if (isolation === "isolate") return "isolate";
  return sandbox || sandboxRequired ? "sandbox" : "none";
}

import type { Note, Runner } from "@crystal-tools/contract/runner";
import type { Config } from "@crystal-tools/manifest";
import { type Places, readConfig, resolvePlaces } from "@crystal-tools/store";
import { rulesRequireSandbox, SignInStore } from "@crystal-tools/store/internal";
import type { PlanningContext } from "./planned-set.ts";
import { pluginPlaces } from "./plugin-places.ts";
import type { Plugins } from "./plugins.ts";
import { checkRunners } from "./runners.ts";
import { Trust } from "./trust.ts";

export interface InstallationOptions {
  readonly workspace: string;
  /** By default `CRYSTAL_HOME`, else `~/.crystal`. */
  readonly home?: string;
  readonly runners: readonly Runner[];
  /** Runs every program in the sandbox, as `crystalTools.sandbox.require` does. */
  readonly sandbox?: boolean;
  /** Holds what tools keep across workspaces, in place of `<home>/data`. Give each tenant its own. */
  readonly dataDirectory?: string;
  /** @internal What the CLI loaded from `crystalTools.runners`. */
  readonly plugins?: Plugins;
}

/** A home and a workspace, with the operator's settings as they were when it was opened. */
export interface Installation extends PlanningContext {
  readonly places: Places;
  readonly config: Config;
  readonly configNotes: readonly Note[];
  readonly trust: Trust;
  /** The rules required the sandbox. */
  readonly sandboxedByRules?: boolean;
  readonly signIns?: SignInStore;
  /** The code of the plugins that the home names, whether or not this host has loaded them. */
  readonly pluginFiles?: readonly string[];
}

/** Reads `config.json`, and what the rules require unless that is given. Throws if `config.json` cannot be read. */
export function openInstallation(
  options: InstallationOptions,
  places: Places = resolvePlaces(options),
  sandboxedByRules: boolean = rulesRequireSandbox(places),
): Installation {
  const { plugins } = options;
  const pluginRunners = [...(plugins?.loaded.values() ?? [])].flat();
  const runners = [...options.runners, ...pluginRunners];
  checkRunners(runners);
  const { config, notes } = readConfig(places.home);
  const sandboxRequired = Boolean(sandboxedByRules || options.sandbox || config.crystalTools.sandbox?.require);
  return {
    home: places.home,
    runners,
    pluginRunners,
    pluginFiles: [
      ...(config.crystalTools.runners ?? []).flatMap((name) => pluginPlaces(name, places)),
      ...(plugins?.files ?? []),
    ],
    sandboxRequired,
    sandboxedByRules,
    places,
    config,
    configNotes: [...notes, ...(plugins?.notes ?? [])],
    trust: new Trust(places),
    signIns: new SignInStore(places.home),
  };
}

import type { Note, Runner } from "@crystal-tools/contract/runner";
import type { Config } from "@crystal-tools/manifest";
import { type Places, readConfig, resolvePlaces } from "@crystal-tools/store";
import type { PlanningContext } from "./planned-set.ts";
import { checkRunners } from "./runners.ts";
import { Trust } from "./trust.ts";

export interface InstallationOptions {
  readonly workspace: string;
  /** By default `CRYSTAL_HOME`, else `~/.crystal`. */
  readonly home?: string;
  readonly runners: readonly Runner[];
  /** Runs every program in the sandbox, as `crystalTools.sandbox.require` does. */
  readonly sandbox?: boolean;
}

/** A home and a workspace, with the operator's settings as they were when it was opened. */
export interface Installation extends PlanningContext {
  readonly places: Places;
  readonly config: Config;
  readonly configNotes: readonly Note[];
  readonly trust: Trust;
}

/** Reads `config.json` and nothing else. Throws if that is there and cannot be read. */
export function openInstallation(options: InstallationOptions, places: Places = resolvePlaces(options)): Installation {
  const { runners } = options;
  checkRunners(runners);
  const { config, notes } = readConfig(places.home);
  const sandboxRequired = Boolean(options.sandbox || config.crystalTools.sandbox?.require);
  return { home: places.home, runners, sandboxRequired, places, config, configNotes: notes, trust: new Trust(places) };
}

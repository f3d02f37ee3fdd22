import { openRegistry, type Registry, type RegistryOptions } from "@crystal-tools/host";
import type { Options } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import { currentDirectory } from "../output/short-path.ts";
import { bundledRunners } from "./runners.ts";

export function registryOptions({ home, workspace, sandbox }: Options): RegistryOptions {
  return { home, workspace: workspace ?? currentWorkspace(), runners: bundledRunners(), sandbox };
}

/** What is installed and stored, for the commands that load no tools. */
export function registryFor(options: Options): Promise<Registry> {
  return openRegistry(registryOptions(options));
}

function currentWorkspace(): string {
  const directory = currentDirectory();
  if (directory) return directory;
  throw new UsageError("The current directory no longer exists. Change to one that does, or name it with --workspace.");
}

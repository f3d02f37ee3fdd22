import { openRegistry, type Registry, type RegistryOptions } from "@crystal-tools/host";
import type { Options } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import { currentDirectory } from "../output/short-path.ts";
import { pluginsFor } from "./plugins.ts";
import { bundledRunners } from "./runners.ts";

export async function registryOptions({ home, workspace, sandbox }: Options): Promise<RegistryOptions> {
  const options = { home, workspace: workspace ?? currentWorkspace(), runners: bundledRunners(), sandbox };
  return { ...options, plugins: await pluginsFor(options) };
}

/** What is installed and stored, for the commands that load no tools. */
export async function registryFor(options: Options): Promise<Registry> {
  return openRegistry(await registryOptions(options));
}

function currentWorkspace(): string {
  const directory = currentDirectory();
  if (directory) return directory;
  throw new UsageError("The current directory no longer exists. Change to one that does, or name it with --workspace.");
}

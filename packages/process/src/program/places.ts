import { statSync } from "node:fs";
import type { Environment, OpenContext } from "@crystal-tools/contract/runner";

/** The variables that tell any program of a set where things are. They hold for longer than one call. */
export function placeVariables(
  directory: string | undefined,
  context: Pick<OpenContext, "workspaceRoot" | "dataDirectories">,
): Environment {
  const data = context.dataDirectories?.();
  return {
    CRYSTAL_WORKSPACE: context.workspaceRoot,
    CRYSTAL_TOOL_DIR: directory,
    CRYSTAL_TOOL_DATA: data?.global,
    CRYSTAL_PROJECT_DATA: data?.project,
  };
}

/** A folder that is made anew has the same path, but a process that was started in the old one stays there. */
export function folderIdentity(folder: string): string {
  const stats = statSync(folder, { bigint: true, throwIfNoEntry: false });
  return `${stats?.dev}:${stats?.ino}`;
}

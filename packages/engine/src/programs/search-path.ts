import { homedir } from "node:os";
import { delimiter, isAbsolute } from "node:path";
import type { Environment } from "@crystal-tools/contract/runner";
import { isInside, realLocation } from "@crystal-tools/files";

/**
 * The environment for one of the operator's own programs, which run unconfined. `npx` puts a project's programs first on
 * the `PATH`, and neither a project nor a tool that writes there may supply such a program, or one that it starts.
 */
export function withoutProjectPrograms(env: Environment, workspace: string): Environment {
  // The user's own programs are in their folder, which no sandbox can write.
  const isProject = !isInside(workspace, realLocation(homedir()));
  const isSound = (folder: string): boolean =>
    isAbsolute(folder) && !(isProject && isInside(workspace, realLocation(folder)));
  // An empty one would mean the current folder.
  return { ...env, PATH: env.PATH?.split(delimiter).filter(isSound).join(delimiter) || undefined };
}

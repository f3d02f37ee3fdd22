import { childOf, locationFrom, realLocation, statOf, whileUnchanged } from "@crystal-tools/files";
import { findRepository, type Repository } from "../git/repository.ts";
import { TOP_NAMES } from "./privileged.ts";

/** The places that are privileged whatever they are called, as real locations. */
export interface PrivilegedPlaces {
  /** Privileged but for their `data`: the workspace's `.crystal`, and the home. */
  readonly toolTrees: readonly string[];
  /** Where the privileged links at the top of the workspace lead, git's own folders, and the current tool paths. */
  readonly elsewhere: readonly string[];
  readonly repository: Repository | undefined;
}

/** Gives a way to find them by the disk as it is: any of them may be a link, and may become one between two calls. */
export function privilegedPlaces(
  workspace: string,
  currentToolPaths?: () => readonly string[],
): (realHome: string) => PrivilegedPlaces {
  const currentLinks = whileUnchanged((watch) => {
    watch(workspace);
    return TOP_NAMES.filter((name) => statOf(childOf(workspace, name), { follow: false })?.isSymbolicLink());
  });
  const currentRepository = whileUnchanged((watch) => findRepository(workspace, watch));

  return (realHome) => {
    const repository = currentRepository();
    const toolTrees = [childOf(workspace, ".crystal"), realHome];
    const elsewhere = [...(repository ? gitFolders(repository, workspace) : []), ...(currentToolPaths?.() ?? [])];
    for (const name of currentLinks()) {
      (name === ".crystal" ? toolTrees : elsewhere).push(locationFrom(workspace, name));
    }
    return { toolTrees, elsewhere, repository };
  };
}

function gitFolders({ checkout, commonFolder, hooksPaths }: Repository, workspace: string): string[] {
  const hooks = [locationFrom(commonFolder, "hooks"), ...hooksPaths.map((written) => locationFrom(checkout, written))];
  return checkout === workspace ? [commonFolder, ...hooks] : hooks;
}

/** The real locations of the home, of its `credentials.json`, and of the folder that holds the sandboxes' kept homes. */
export function locateHome(home: string): {
  readonly folder: string;
  readonly credentials: string;
  readonly keptHomes: string;
} {
  const folder = realLocation(home);
  return { folder, credentials: locationFrom(folder, "credentials.json"), keptHomes: locationFrom(folder, "homes") };
}

import { isAbsolute, resolve } from "node:path";
import {
  childOf,
  eachWhileUnchanged,
  expandTilde,
  isDenial,
  isInside,
  realLocation,
  resolvePath,
  statIfPresent,
  statOf,
  type Watch,
  whileUnchanged,
} from "@crystal-tools/files";
import { readUserConfig, userConfigFiles } from "../git/config.ts";
import { findRepository, type Repository } from "../git/repository.ts";
import { IN_HOME } from "./credentials.ts";
import { TOP_NAMES } from "./privileged.ts";

/** The places that are privileged whatever they are called, as real locations. */
export interface PrivilegedPlaces {
  /** Privileged but for their `data`: the workspace's `.crystal`, and the home. */
  readonly toolTrees: readonly string[];
  /** Where the privileged links at the top of the workspace lead, git's own files, and the current tool paths. */
  readonly elsewhere: readonly string[];
  /** The hooks folders and config files as git names them. A link among them cannot be held in place. */
  readonly namedByGit: readonly string[];
  /** The hooks folders among them. */
  readonly hooks: readonly string[];
  readonly repository: Repository | undefined;
}

/**
 * Gives a way to find them by the disk as it is: any of them may be a link, and may become one between two calls. It
 * throws if it cannot tell.
 */
export function privilegedPlaces(
  workspace: string,
  currentToolPaths?: () => readonly string[],
): (realHome: string) => PrivilegedPlaces {
  const currentLinks = whileUnchanged((watch) => {
    watch(workspace);
    return linksAmong(TOP_NAMES, workspace);
  });
  const currentGit = whileUnchanged((watch) => readGit(workspace, watch));

  return (realHome) => {
    const { repository, hooks, settings } = currentGit();
    const toolTrees = [childOf(workspace, ".crystal"), realHome];
    const ofGit = [...hooks.map((folder) => whereItLeads(workspace, folder)), ...settings.values()];
    if (repository?.checkout === workspace) ofGit.push(repository.commonFolder);
    const elsewhere = [...ofGit, ...(currentToolPaths?.() ?? [])];
    for (const name of currentLinks()) {
      (name === ".crystal" ? toolTrees : elsewhere).push(whereItLeads(workspace, name));
    }
    return { toolTrees, elsewhere, namedByGit: [...hooks, ...settings.keys()], hooks, repository };
  };
}

/** `settings` has each config file that is privileged, with where it leads. */
function readGit(
  workspace: string,
  watch: Watch,
): { repository: Repository | undefined; hooks: string[]; settings: Map<string, string> } {
  const repository = findRepository(workspace, watch);
  const configs = [...(repository?.configs ?? []), readUserConfig(watch)];

  const roots = userConfigFiles();
  const settings = new Map<string, string>();
  for (const file of configs.flatMap(({ files }) => files)) {
    const real = whereItLeads(workspace, file);
    // The user's own config is guarded by lying outside the workspace, unless it is kept there.
    if (roots.includes(file) && !isInside(workspace, real)) continue;
    if (statOf(real)?.isFile() !== false) settings.set(file, real);
  }
  if (!repository) return { repository, hooks: [], settings };

  const hooksPaths = configs.flatMap(({ values }) => values.get("core.hookspath") ?? []).filter(Boolean);
  // Not tidied, since `..` after a link leads elsewhere.
  const absolute = (written: string): string => (isAbsolute(written) ? written : childOf(repository.checkout, written));
  const hooks = [childOf(repository.commonFolder, "hooks"), ...hooksPaths.map(expandTilde).map(absolute)];
  return { repository, hooks, settings };
}

/** As `locationFrom`, but a fault of the disk does not pass for a path with no link in it. */
export function whereItLeads(base: string, written: string): string {
  const resolved = resolvePath(written, base);
  if ("path" in resolved) return resolved.path;
  if (resolved.invalid.startsWith("cannot be resolved")) throw new Error(`${written} ${resolved.invalid}`);
  return resolve(base, written);
}

function linksAmong(names: readonly string[], folder: string): string[] {
  return names.filter((name) => statIfPresent(childOf(folder, name), { follow: false })?.isSymbolicLink());
}

const linksInHome = eachWhileUnchanged((folder) => linksAmong(IN_HOME, folder));

export interface HomePlaces {
  /** Its real location. */
  readonly folder: string;
  /** The credential paths in it, and where those that are links lead. */
  readonly credentials: readonly string[];
  readonly linkedCredentials: readonly string[];
}

/** A file's next content is drafted in its lock. */
const WITH_LOCKS = IN_HOME.flatMap((name) => [name, `${name}.lock`]);

export function locateHome(home: string): HomePlaces {
  const folder = realLocation(home);
  const credentials = WITH_LOCKS.map((name) => childOf(folder, name));
  try {
    return { folder, credentials, linkedCredentials: linksInHome(folder).map((name) => whereItLeads(folder, name)) };
  } catch (error) {
    if (!isDenial(error)) throw error;
    // The host cannot keep credentials in a home that is closed to it.
    return { folder, credentials, linkedCredentials: [] };
  }
}

import path from "node:path";
import type { Watch } from "@crystal-tools/files";
import { childOf, isDenial, locationFrom, realLocation, selfAndAncestors, statOf } from "@crystal-tools/files";
import { type GitConfig, readConfig } from "./config.ts";
import { readRecord } from "./read-record.ts";

/** Found by reading git's files. Running git would also run what a repository configures, such as `core.fsmonitor`. */
export interface Repository {
  /** The folder that holds `.git`. */
  readonly checkout: string;
  /** Where this checkout's index is. */
  readonly gitFolder: string;
  /** Where the objects, settings and hooks are. Only in a worktree does it differ from `gitFolder`. */
  readonly commonFolder: string;
  /** `.git` is a file, and the folder that it names has a record of this checkout. Anyone can write the file alone. */
  readonly pointsBack: boolean;
  /** Its own settings, without the user's. */
  readonly configs: readonly GitConfig[];
  readonly hash: "sha1" | "sha256";
}

/** The repository that a folder is in. The folder must be free of symlinks. Throws if it cannot tell. */
export function findRepository(folder: string, watch: Watch): Repository | undefined {
  for (const checkout of selfAndAncestors(folder)) {
    const repository = repositoryAt(checkout, watch);
    if (repository) return repository;
  }
  return undefined;
}

/** The repository whose `.git` is in this very folder. */
export function repositoryAt(checkout: string, watch: Watch): Repository | undefined {
  const stats = watch(childOf(checkout, ".git"));
  return stats && readRepository(checkout, stats.isFile(), watch);
}

/** If the workspace is in a git worktree, the same folder of the main checkout, provided that its records agree. */
export function mainCheckoutOf(workspace: string): string | undefined {
  const real = realLocation(path.resolve(workspace));
  const checkout = selfAndAncestors(real).find((folder) => statOf(childOf(folder, ".git")));
  if (checkout === undefined || !statOf(childOf(checkout, ".git"))?.isFile()) return undefined;
  try {
    const { pointsBack, gitFolder, commonFolder } = readRepository(checkout, true, statOf);
    if (!pointsBack || gitFolder === commonFolder || path.basename(commonFolder) !== ".git") return undefined;
    return path.join(path.dirname(commonFolder), path.relative(checkout, real));
  } catch (error) {
    // No main checkout allows nothing, but callers keep the answer, so a passing fault must not give it.
    if (isDenial(error)) return undefined;
    throw error;
  }
}

function readRepository(checkout: string, isPointer: boolean, watch: Watch): Repository {
  const dotGit = childOf(checkout, ".git");
  const named = isPointer ? /^gitdir: (.+)/.exec(readRecord(dotGit, watch))?.[1] : undefined;
  const gitFolder = locationFrom(checkout, named ?? ".git");
  const recordIn = (name: string): string => (isPointer ? readRecord(childOf(gitFolder, name), watch) : "");
  const commonFolder = locationFrom(gitFolder, recordIn("commondir"));

  const own = readConfig([childOf(commonFolder, "config")], watch);
  const ofWorktree = own.values.has("extensions.worktreeconfig") ? [childOf(gitFolder, "config.worktree")] : [];
  const last = (name: string): string | undefined => own.values.get(name)?.at(-1);

  const isItsWorktree =
    path.dirname(gitFolder) === childOf(commonFolder, "worktrees") &&
    locationFrom(gitFolder, recordIn("gitdir"), { follow: false }) === dotGit;
  const isItsSubmodule =
    gitFolder === commonFolder && locationFrom(gitFolder, last("core.worktree") ?? "") === checkout;
  return {
    checkout,
    gitFolder,
    commonFolder,
    pointsBack: isPointer && (isItsWorktree || isItsSubmodule),
    configs: [own, readConfig(ofWorktree, watch)],
    hash: last("extensions.objectformat") === "sha256" ? "sha256" : "sha1",
  };
}

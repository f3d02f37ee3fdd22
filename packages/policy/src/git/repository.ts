import path from "node:path";
import type { Watch } from "@crystal-tools/files";
import { childOf, expandTilde, locationFrom, realLocation, selfAndAncestors, statOf } from "@crystal-tools/files";
import { type GitConfig, readConfig, userConfigFiles } from "./config.ts";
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
  /** Each value of `core.hooksPath`, absolute or from the checkout. */
  readonly hooksPaths: readonly string[];
  readonly hash: "sha1" | "sha256";
}

/** The repository that a folder is in. The folder must be free of symlinks. */
export function findRepository(folder: string, watch: Watch): Repository | undefined {
  for (const checkout of selfAndAncestors(folder)) {
    const stats = watch(childOf(checkout, ".git"));
    if (stats) return readRepository(checkout, stats.isFile(), watch);
  }
  return undefined;
}

/** If the workspace is in a git worktree, the same folder of the main checkout, provided that its records agree. */
export function mainCheckoutOf(workspace: string): string | undefined {
  const real = realLocation(path.resolve(workspace));
  const repository = findRepository(real, (file) => statOf(file, { follow: true }));
  if (!repository?.pointsBack) return undefined;
  const { checkout, gitFolder, commonFolder } = repository;
  if (gitFolder === commonFolder || path.basename(commonFolder) !== ".git") return undefined;
  return path.join(path.dirname(commonFolder), path.relative(checkout, real));
}

function readRepository(checkout: string, isPointer: boolean, watch: Watch): Repository {
  const dotGit = childOf(checkout, ".git");
  const named = isPointer ? /^gitdir: (.+)/.exec(readRecord(dotGit, watch))?.[1] : undefined;
  const gitFolder = locationFrom(checkout, named ?? ".git");
  const recordIn = (name: string): string => (isPointer ? readRecord(childOf(gitFolder, name), watch) : "");
  const commonFolder = locationFrom(gitFolder, recordIn("commondir"));

  const own = readConfig([childOf(commonFolder, "config")], watch);
  const ofWorktree = own.has("extensions.worktreeconfig") ? [childOf(gitFolder, "config.worktree")] : [];
  const hooksPathsIn = (config: GitConfig): readonly string[] => config.get("core.hookspath") ?? [];
  const hooksPaths = [own, readConfig([...ofWorktree, ...userConfigFiles()], watch)].flatMap(hooksPathsIn);

  const isItsWorktree =
    path.dirname(gitFolder) === childOf(commonFolder, "worktrees") &&
    locationFrom(gitFolder, recordIn("gitdir"), { follow: false }) === dotGit;
  const isItsSubmodule =
    gitFolder === commonFolder && locationFrom(gitFolder, own.get("core.worktree")?.at(-1) ?? "") === checkout;
  return {
    checkout,
    gitFolder,
    commonFolder,
    pointsBack: isPointer && (isItsWorktree || isItsSubmodule),
    hooksPaths: hooksPaths.filter((written) => written !== "").map(expandTilde),
    hash: own.get("extensions.objectformat")?.at(-1) === "sha256" ? "sha256" : "sha1",
  };
}

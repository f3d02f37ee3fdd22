import { constants, promises as fs } from "node:fs";
import path from "node:path";
import {
  childOf,
  eachWhileUnchanged,
  encodePath,
  isAbsence,
  selfAndAncestors,
  stampOf,
  statIfPresent,
  whileUnchanged,
} from "@crystal-tools/files";
import { type Index, readIndex } from "./index-file.ts";
import { type Repository, repositoryAt } from "./repository.ts";

const MAX_COMPARED_BYTES = 64 * 2 ** 20;

export type Tracked =
  | { readonly kind: "untracked" }
  /** Git tracks something in it. */
  | { readonly kind: "folder" }
  | { readonly kind: "unchanged"; readonly stamp: string; readonly isEmpty: boolean }
  | { readonly kind: "changed"; readonly id: string; readonly executable: boolean }
  /** Git tracks it, and has no one content staged for it. */
  | { readonly kind: "unstaged" };

/** Answers what git tracks. Each answer is by the disk as it is, and it throws if it cannot tell. */
export class Tracking {
  readonly #repositories = new Map<string, () => Repository | undefined>();
  readonly #indexes = new Map<string, () => Promise<Index>>();
  readonly #contentIds = {
    sha1: eachWhileUnchanged((file) => contentId(file, "sha1")),
    sha256: eachWhileUnchanged((file) => contentId(file, "sha256")),
  };

  /** The repository that a folder is in. `known` saves looking again, so share one only while building one sandbox. */
  repositoryOf(folder: string, known: Map<string, Repository | undefined>): Repository | undefined {
    if (known.has(folder)) return known.get(folder);
    const find = this.#repositories.get(folder) ?? whileUnchanged((watch) => repositoryAt(folder, watch));
    this.#repositories.set(folder, find);
    const parent = path.dirname(folder);
    const repository = find() ?? (parent === folder ? undefined : this.repositoryOf(parent, known));
    known.set(folder, repository);
    return repository;
  }

  /**
   * A sandboxed program can make a `.git` and list a secret in it. It cannot know the secret's id, so only the content
   * shows that a file holds what is staged.
   */
  async stateOf(file: string, repository: Repository): Promise<Tracked> {
    const { files, folders } = await this.#indexOf(repository);
    const entry = files.get(file);
    if (!entry && !folders.has(file)) {
      const isSparse = selfAndAncestors(file).some((folder) => files.get(folder)?.mode === constants.S_IFDIR);
      return { kind: isSparse ? "unstaged" : "untracked" };
    }
    const stats = statIfPresent(file, { follow: false });
    // A submodule's mode has a folder's bit too.
    if (stats?.isDirectory()) return { kind: !entry || entry.mode & constants.S_IFDIR ? "folder" : "untracked" };
    if (!entry || !stats) return { kind: "untracked" };
    if (entry.id === undefined || entry.mode & constants.S_IFDIR) return { kind: "unstaged" };
    return entry.id === (await this.#contentIds[repository.hash](file, stats))
      ? { kind: "unchanged", stamp: stampOf(stats), isEmpty: stats.size === 0 }
      : { kind: "changed", id: entry.id, executable: (entry.mode & constants.S_IXUSR) !== 0 };
  }

  #indexOf(repository: Repository): Promise<Index> {
    const key = [repository.checkout, repository.gitFolder, repository.hash].join("\0");
    const read =
      this.#indexes.get(key) ??
      whileUnchanged((watch) => {
        watch(childOf(repository.gitFolder, "index"));
        return readIndex(repository);
      });
    this.#indexes.set(key, read);
    return read();
  }
}

async function contentId(file: string, hash: Repository["hash"]): Promise<string | undefined> {
  const stats = statIfPresent(file, { follow: false });
  if (!stats || stats.size > MAX_COMPARED_BYTES || !(stats.isFile() || stats.isSymbolicLink())) return undefined;
  const reading = stats.isFile() ? fs.readFile(encodePath(file)) : fs.readlink(encodePath(file), "buffer");
  const content = await reading.catch((error: unknown) => (isAbsence(error) ? undefined : Promise.reject(error)));
  const { createHash } = await import("node:crypto");
  return content && createHash(hash).update(`blob ${content.length}\0`).update(content).digest("hex");
}

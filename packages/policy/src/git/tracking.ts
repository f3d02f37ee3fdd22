import { promises as fs } from "node:fs";
import path from "node:path";
import { childOf, isInside, statOf, whileUnchanged } from "@crystal-tools/files";
import { type Index, readIndex } from "./index-file.ts";
import { findRepository, type Repository } from "./repository.ts";

const MAX_COMPARED_BYTES = 2 ** 20;
const EMPTY_FILE_ID = {
  sha1: "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391",
  sha256: "473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813",
} as const;

/** Answers what git tracks in a workspace, and in the repositories nested in it. */
export class Tracking {
  readonly #workspace: string;
  readonly #repositories = new Map<string, () => Repository | undefined>();
  readonly #indexes = new Map<string, () => Promise<Index>>();

  constructor(workspace: string) {
    this.#workspace = workspace;
  }

  /** Every file of the workspace's own repository that lies in the workspace. */
  async files(): Promise<string[]> {
    const repository = this.#repositoryOf(this.#workspace);
    const files = repository ? (await this.#indexOf(repository)).files.keys() : [];
    return [...files].filter((file) => isInside(this.#workspace, file));
  }

  /** Whether git tracks this file, or anything in this folder. */
  async tracks(file: string): Promise<boolean> {
    const repository = isInside(this.#workspace, file) ? this.#repositoryOf(path.dirname(file)) : undefined;
    if (!repository) return false;
    const { files, folders } = await this.#indexOf(repository);
    const id = files.get(file);
    if (id === undefined) return folders.has(file) && statOf(file, { follow: false })?.isDirectory() === true;
    // Staging a hidden file in a sandbox records it as empty, and that must not reveal it to the next call.
    if (id === EMPTY_FILE_ID[repository.hash]) return false;
    // A sandboxed program can make a nested `.git` unnoticed, and list a secret in it. It cannot know the secret's id.
    return isInside(repository.checkout, this.#workspace) || id === (await contentId(file, repository));
  }

  #repositoryOf(folder: string): Repository | undefined {
    const find = this.#repositories.get(folder) ?? whileUnchanged((watch) => findRepository(folder, watch));
    this.#repositories.set(folder, find);
    return find();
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

async function contentId(file: string, { hash }: Repository): Promise<string | undefined> {
  const stats = statOf(file, { follow: false });
  if (!stats?.isFile() || stats.size > MAX_COMPARED_BYTES) return undefined;
  const content = await fs.readFile(file).catch(() => undefined);
  const { createHash } = await import("node:crypto");
  return content && createHash(hash).update(`blob ${content.length}\0`).update(content).digest("hex");
}

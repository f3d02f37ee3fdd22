import { type Dirent, promises as fs } from "node:fs";
import path from "node:path";
import { childOf, fold, whileUnchanged } from "@crystal-tools/files";
import { CREDENTIAL_FILE_IN, namesCredential } from "../fence/credentials.ts";
import { RUNS_CODE_LATER } from "../fence/privileged.ts";

/** Bounds the memory of a host that is given ever new folders. */
const MAX_KEPT_ENTRIES = 500_000;

export interface Entry {
  readonly path: string;
  /** Folded. */
  readonly name: string;
  readonly isFolder: boolean;
  /** Its name is one that the fence looks for. */
  readonly isNotable: boolean;
}

/** The entries of folders. One is read again only when it has changed, which costs a tenth as much to find out. */
export class Listings {
  readonly #readers = new Map<string, () => Promise<readonly Entry[] | undefined>>();
  #keptEntries = 0;

  /** Gives nothing for a folder that is there but cannot be listed. */
  of(folder: string): Promise<readonly Entry[] | undefined> {
    if (this.#keptEntries > MAX_KEPT_ENTRIES) this.#forget();
    let read = this.#readers.get(folder);
    if (!read) {
      read = whileUnchanged((watch) => {
        watch(folder);
        return this.#read(folder);
      });
      this.#readers.set(folder, read);
    }
    return read();
  }

  async #read(folder: string): Promise<readonly Entry[] | undefined> {
    try {
      const found = await fs.readdir(folder, { withFileTypes: true });
      this.#keptEntries += found.length + 1;
      const folderName = fold(path.basename(folder));
      return found.map((entry) => entryOf(folder, folderName, entry));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EACCES" || code === "EPERM") return undefined;
      if (code === "ENOENT" || code === "ENOTDIR") return [];
      // A passing fault, such as too many open files, must not be remembered.
      this.#readers.delete(folder);
      throw new Error(`The sandbox cannot look for credential paths in ${folder} (${code}).`, { cause: error });
    }
  }

  #forget(): void {
    this.#readers.clear();
    this.#keptEntries = 0;
  }
}

function entryOf(folder: string, folderName: string, entry: Dirent): Entry {
  const name = fold(entry.name);
  const isNotable = RUNS_CODE_LATER.has(name) || CREDENTIAL_FILE_IN.has(name) || namesCredential([folderName, name]);
  return { path: childOf(folder, entry.name), name, isFolder: entry.isDirectory(), isNotable };
}

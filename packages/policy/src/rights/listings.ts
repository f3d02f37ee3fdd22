import { type Dirent, readdirSync } from "node:fs";
import path from "node:path";
import {
  childOf,
  codeOf,
  decodePath,
  encodePath,
  fold,
  isAbsence,
  isDenial,
  statIfPresent,
  whileUnchanged,
} from "@crystal-tools/files";
import { CREDENTIAL_FILES_IN, namesCredential } from "../fence/credentials.ts";
import { RUNS_CODE_LATER } from "../fence/privileged.ts";
import type { FolderWatches } from "./folder-watches.ts";

/** What a search needs to know of a folder's entries. */
export interface Listing {
  /** Every name, joined by slashes to save memory. */
  readonly names: string;
  /** The paths whose name is one that the fence looks for. */
  readonly notable: readonly string[];
  readonly subfolders: readonly string[];
}

const EMPTY: Listing = { names: "", notable: [], subfolders: [] };

/** A folder at a path. It is listed again only when it has changed, which costs a tenth as much to find out. */
export class Folder {
  readonly path: string;
  readonly #read: (look: () => ReturnType<typeof statIfPresent>) => Listing;
  #watched: { readonly under: Listing; readonly listing: Listing } | undefined;

  constructor(folder: string) {
    this.path = folder;
    this.#read = whileUnchanged((watch) => (watch(folder)?.isDirectory() ? list(folder) : EMPTY));
  }

  /**
   * Gives nothing if it is there but closed. A watch follows the folder and not its path, so it is trusted only under
   * the same listing of its `parent`. The folder at which a search starts has none.
   */
  list(parent: Listing | undefined, watches: FolderWatches | undefined): Listing | undefined {
    const watched = this.#watched;
    if (parent && watched?.under === parent && watches?.isQuiet(this.path)) return watched.listing;
    this.#watched = undefined;
    try {
      let stats = statIfPresent(this.path);
      if (parent && watches && stats) {
        watches.start(this.path, stats);
        stats = statIfPresent(this.path);
      }
      const listing = this.#read(() => stats);
      if (parent && watches) this.#watched = { under: parent, listing };
      return listing;
    } catch (error) {
      if (isAbsence(error)) return EMPTY;
      if (isDenial(error)) return undefined;
      throw new Error(`The sandbox cannot look for credential paths in ${this.path} (${codeOf(error)}).`, {
        cause: error,
      });
    }
  }
}

export function pathsIn(folder: string): string[] {
  return entriesOf(folder).map(({ name }) => childOf(folder, name));
}

function list(folder: string): Listing {
  const entries = entriesOf(folder);
  const folderName = fold(path.basename(folder));
  const notable: string[] = [];
  const subfolders: string[] = [];
  for (const entry of entries) {
    const name = fold(entry.name);
    const credentialFiles = CREDENTIAL_FILES_IN.get(name);
    if (RUNS_CODE_LATER.has(name) || credentialFiles || namesCredential([folderName, name])) {
      notable.push(childOf(folder, entry.name));
    }
    for (const file of credentialFiles ?? []) notable.push(path.join(folder, entry.name, file));
    if (entry.isDirectory() && !namesCredential([name, "any"])) subfolders.push(childOf(folder, entry.name));
  }
  return { names: entries.map(({ name }) => name).join("/"), notable, subfolders };
}

function entriesOf(folder: string): Pick<Dirent, "name" | "isDirectory">[] {
  const entries = readdirSync(encodePath(folder), { withFileTypes: true });
  if (!entries.some(({ name }) => name.includes("\ufffd"))) return entries;
  return readdirSync(encodePath(folder), { withFileTypes: true, encoding: "buffer" }).map((entry) => ({
    name: decodePath(entry.name),
    isDirectory: () => entry.isDirectory(),
  }));
}

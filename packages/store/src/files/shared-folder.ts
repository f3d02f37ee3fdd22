import { linkSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { codeOf, isAbsence, readBounded, statIfPresent } from "@crystal-tools/files";

const MAX_BYTES = 64 * 2 ** 20;
const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };
const PRIVATE_FILE = { mode: 0o600 };

export const DRAFT = ".draft-";

/**
 * A private folder that several hosts change without a lock. Each change is one step of the file system, and of hosts
 * that race to make it only one is told that it did. Whatever cannot be told throws.
 */
export class SharedFolder {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  has(name: string): boolean {
    return statIfPresent(this.#at(name)) !== undefined;
  }

  /** When it was last changed. */
  timeOf(name: string): number | undefined {
    return statIfPresent(this.#at(name))?.mtimeMs;
  }

  names(folder = ""): string[] {
    // Most folders that are asked for are missing, and an exception costs more than a look.
    return (this.has(folder) && unlessAbsent(() => readdirSync(this.#at(folder)))) || [];
  }

  read(name: string): string | undefined {
    const read = readBounded(this.#at(name), MAX_BYTES);
    if (read.kind === "refused") throw new Error(`${this.#at(name)}: ${read.reason}`);
    return read.kind === "content" ? read.content.toString() : undefined;
  }

  /** Makes a folder with these files. False if one of that name has files already. */
  addFolder(name: string, files: Readonly<Record<string, string>>): boolean {
    return this.#withDraft((draft) => {
      mkdirSync(draft, PRIVATE_FOLDER);
      for (const [file, text] of Object.entries(files)) writeFileSync(path.join(draft, file), text, PRIVATE_FILE);
      return unlessTaken(() => renameSync(draft, this.#at(name)));
    });
  }

  /** False if the name is taken, or its folder has gone. */
  addFile(name: string, text = ""): boolean {
    return this.#withDraft((draft) => {
      writeFileSync(draft, text, PRIVATE_FILE);
      return unlessTaken(() => linkSync(draft, this.#at(name)));
    });
  }

  /** The same, for a second name of a file, which needs no room on the disk. */
  addLink(name: string, existing: string): boolean {
    return unlessTaken(() => linkSync(this.#at(existing), this.#at(name)));
  }

  /** The last writer wins. */
  replaceFile(name: string, text: string): void {
    mkdirSync(this.#root, PRIVATE_FOLDER);
    this.#withDraft((draft) => {
      writeFileSync(draft, text, PRIVATE_FILE);
      renameSync(draft, this.#at(name));
    });
  }

  move(from: string, to: string): boolean {
    mkdirSync(path.dirname(this.#at(to)), PRIVATE_FOLDER);
    return unlessTaken(() => renameSync(this.#at(from), this.#at(to)));
  }

  removeFile(name: string): boolean {
    return unlessTaken(() => unlinkSync(this.#at(name)));
  }

  removeFolder(name: string): boolean {
    return this.#withDraft((draft) => unlessTaken(() => renameSync(this.#at(name), draft)));
  }

  removeIfEmpty(name: string): void {
    unlessTaken(() => rmdirSync(this.#at(name)));
  }

  #at(name: string): string {
    return path.join(this.#root, name);
  }

  #withDraft<T>(use: (draft: string) => T): T {
    const draft = this.#at(DRAFT + crypto.randomUUID());
    try {
      return use(draft);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
}

function unlessAbsent<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

/** False if another host came first. */
function unlessTaken(step: () => void): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (isAbsence(error) || codeOf(error) === "EEXIST" || codeOf(error) === "ENOTEMPTY") return false;
    throw error;
  }
}

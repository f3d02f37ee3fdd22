import { cpSync, mkdirSync, mkdtempSync, renameSync, rmdirSync } from "node:fs";
import path from "node:path";
import { codeOf, isInside, messageOf, removeTree, selfAndAncestors, statIfPresent } from "@crystal-tools/files";
import { HostError } from "@crystal-tools/store";
import { failure } from "./job.ts";

/** Several changes to the disk, of which all are made or none. */
export class Transaction {
  readonly #undo: (() => unknown)[] = [];
  readonly #leftovers: string[] = [];

  static async run<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const transaction = new Transaction();
    let result: T;
    try {
      result = await work(transaction);
    } catch (error) {
      throw await transaction.#rollBack(error);
    }
    for (const folder of transaction.#leftovers) removeTree(folder);
    return result;
  }

  onFailure(undo: () => unknown): void {
    this.#undo.push(undo);
  }

  makeFolder(folder: string): void {
    const first = mkdirSync(folder, { recursive: true });
    const made = first ? selfAndAncestors(folder).filter((each) => isInside(first, each)) : [];
    this.onFailure(() => made.forEach((each) => rmdirSync(each)));
  }

  /** Moves a folder to where nothing is. */
  create(from: string, target: string): void {
    this.makeFolder(path.dirname(target));
    const arrived = path.join(this.#moveBeside(from, target), "new");
    // Unlike a rename, this fails if anything has taken the name meanwhile.
    mkdirSync(target);
    this.onFailure(() => removeTree(target));
    renameSync(arrived, target);
  }

  /** Moves a folder in place of whatever is there. A link is replaced, and not followed. */
  replace(from: string, target: string): void {
    const beside = this.#moveBeside(from, target);
    if (statIfPresent(target, { follow: false })) {
      renameSync(target, path.join(beside, "old"));
      this.onFailure(() => renameSync(path.join(beside, "old"), target));
    }
    renameSync(path.join(beside, "new"), target);
    this.onFailure(() => removeTree(target));
  }

  /** Onto the target's own file system, so that the last step is a rename. */
  #moveBeside(from: string, target: string): string {
    const beside = mkdtempSync(path.join(path.dirname(target), ".moving-"));
    this.#leftovers.push(beside);
    this.onFailure(() => removeTree(beside));
    try {
      renameSync(from, path.join(beside, "new"));
    } catch (error) {
      if (codeOf(error) !== "EXDEV") throw error;
      cpSync(from, path.join(beside, "new"), { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    }
    return beside;
  }

  async #rollBack(cause: unknown): Promise<unknown> {
    try {
      for (const undo of this.#undo.reverse()) await undo();
    } catch (error) {
      // The later steps would delete what this one failed to put back.
      return failure(messageOf(cause), `Not everything could be put back: ${messageOf(error)}`);
    }
    return cause instanceof HostError || !codeOf(cause) ? cause : failure(messageOf(cause), "Nothing was changed.");
  }
}

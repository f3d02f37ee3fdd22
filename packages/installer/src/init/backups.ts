import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hashText, removeTree, sha256, statIfPresent } from "@crystal-tools/files";
import { type Places, type SetTree, updateFile } from "@crystal-tools/store";
import { MAX_FILE_BYTES, readFile, readJsonFile } from "../work/files.ts";
import { failure } from "../work/job.ts";
import { Transaction } from "../work/transaction.ts";

const VERSION = 1;
const RECORD = "run.json";

export interface FileChange {
  readonly path: string;
  readonly before: Buffer;
  readonly after: Uint8Array;
}

/** A set that `init` made, with a hash of the entry that it made it from. */
export interface MadeSet {
  readonly name: string;
  readonly source: SetTree;
  readonly fingerprint: string;
}

interface Run {
  readonly version: typeof VERSION;
  readonly workspace: string;
  /** Empty once the run is undone. `copy` is the original's name in this folder, and `written` the hash of what replaced it. */
  readonly files: readonly { readonly path: string; readonly copy: string; readonly written: string }[];
  readonly sets: readonly MadeSet[];
}

/** The originals of agents' files, in a numbered folder for each run of `init` in a workspace. They may hold keys. */
export class Backups {
  readonly #workspace: string;
  readonly #folder: string;

  constructor({ home, workspace }: Places) {
    this.#workspace = workspace;
    this.#folder = path.join(home, "backups", hashText(workspace).slice(0, 16));
  }

  madeSets(): MadeSet[] {
    return this.#numbers().flatMap((number) => this.#read(number)?.sets ?? []);
  }

  /** Saves the originals, and then changes the files. */
  async change(transaction: Transaction, changes: readonly FileChange[], sets: readonly MadeSet[]): Promise<void> {
    const folder = path.join(this.#folder, String((this.#numbers()[0] ?? 0) + 1));
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    mkdirSync(folder, { mode: 0o700 });
    transaction.onFailure(() => removeTree(folder));
    const files = changes.map(({ path: file, before, after }, index) => {
      const copy = `${index + 1}-${path.basename(file)}`;
      writeFileSync(path.join(folder, copy), before, { mode: 0o600, flush: true });
      return { path: file, copy, written: hashOf(after) };
    });
    await write(folder, { version: VERSION, workspace: this.#workspace, files, sets });
    for (const change of changes) await replace(transaction, change);
  }

  /** Restores the files of the last run that changed any, and gives their paths and the sets that it had made. */
  async undo({ dryRun = false }: { dryRun?: boolean }): Promise<{ files: string[]; sets: string[] }> {
    const number = this.#numbers().find((each) => this.#read(each)?.files.length);
    const run = number === undefined ? undefined : this.#read(number);
    if (!run) throw failure("There is nothing to undo: init has changed no agent's file here.");
    const folder = path.join(this.#folder, String(number));
    const edited = run.files.filter(
      ({ path: file, written }) => !statIfPresent(file) || hashOf(readFile(file)) !== written,
    );
    if (edited.length > 0) {
      const lines = edited.map(({ path: file }) => `  ${file}`);
      throw failure(
        "Nothing was restored, since these were edited after init:",
        ...lines,
        "The originals are in:",
        `  ${folder}`,
      );
    }
    const restored = { files: run.files.map((file) => file.path), sets: run.sets.map(({ name }) => name) };
    if (dryRun) return restored;
    await Transaction.run(async (transaction) => {
      for (const { path: file, copy } of run.files) {
        await replace(transaction, { path: file, before: readFile(file), after: readFile(path.join(folder, copy)) });
      }
      await write(folder, { ...run, files: [] });
    });
    for (const { copy } of run.files) rmSync(path.join(folder, copy));
    return restored;
  }

  /** Newest first. */
  #numbers(): number[] {
    const names = statIfPresent(this.#folder) ? readdirSync(this.#folder) : [];
    return names
      .map(Number)
      .filter(Number.isInteger)
      .sort((a, b) => b - a);
  }

  /** A run that was killed before it wrote its record had changed nothing. */
  #read(number: number): Run | undefined {
    const file = path.join(this.#folder, String(number), RECORD);
    if (!statIfPresent(file)) return undefined;
    const run = readJsonFile(file);
    if (run.version === VERSION && Array.isArray(run.files) && Array.isArray(run.sets)) return run as unknown as Run;
    throw failure(`${file} is damaged, or from a later release. Upgrade, or delete its folder.`);
  }
}

function write(folder: string, run: Run): Promise<void> {
  return updateFile(path.join(folder, RECORD), { maxBytes: MAX_FILE_BYTES }, () => `${JSON.stringify(run, null, 2)}\n`);
}

async function replace(transaction: Transaction, { path: file, before, after }: FileChange): Promise<void> {
  await updateFile(file, { maxBytes: MAX_FILE_BYTES }, (current) => {
    if (!current?.equals(before)) throw new Error("It was saved meanwhile. Try again.");
    return after;
  });
  transaction.onFailure(() => updateFile(file, { maxBytes: MAX_FILE_BYTES }, () => before));
}

function hashOf(content: Uint8Array): string {
  return sha256().update(content).digest("hex");
}

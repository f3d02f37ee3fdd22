import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { codeOf } from "./errors.ts";
import { statOf } from "./stats.ts";

const STALE_MS = 10_000;
const PATIENCE_MS = 30_000;

export interface Lock {
  /** An empty private file. Write the new content there and rename it into place; that fails if the lock was lost. */
  readonly draft: string;
  release(): void;
}

/**
 * A writer holds the lock while its draft is the only file in `<file>.lock/`. Since lock and draft are one file,
 * clearing a stale lock clears its temporary file too, and a writer that was only slow can no longer commit.
 */
export async function lock(file: string): Promise<Lock> {
  const folder = `${file}.lock`;
  const draft = path.join(folder, `${process.pid}-${Math.random().toString(36).slice(2)}`);
  const release = (): void => {
    rmSync(draft, { force: true });
    try {
      rmdirSync(folder);
    } catch {
      // Another writer is in it, and will remove it in turn.
    }
  };

  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
    try {
      if (rivalsOf(draft).length === 0) {
        writeFileSync(draft, "", { flag: "wx", mode: 0o600 });
        if (rivalsOf(draft).length === 0) return { draft, release };
        release();
      }
    } catch (error) {
      // ENOENT only means that the last holder removed the folder just now.
      if (codeOf(error) !== "ENOENT") throw error;
    }
    await setTimeout(5 + Math.random() * 40);
  }
  throw new Error(`another writer has held ${folder} for ${PATIENCE_MS / 1000} seconds`);
}

/** The other writers' drafts, once the stale ones are cleared. */
function rivalsOf(draft: string): string[] {
  const folder = path.dirname(draft);
  mkdirSync(folder, { recursive: true });
  // Through a planted link, clearing stale drafts would delete someone's files.
  if (lstatSync(folder).isSymbolicLink()) throw new Error(`${folder} is a symlink; remove it`);
  return readdirSync(folder)
    .map((name) => path.join(folder, name))
    .filter((other) => {
      if (other === draft || !/^\d+-\w*$/.test(path.basename(other))) return false;
      if (Math.abs(Date.now() - (statOf(other)?.mtimeMs ?? 0)) < STALE_MS) return true;
      rmSync(other, { force: true });
      return false;
    });
}

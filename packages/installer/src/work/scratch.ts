import { mkdirSync, mkdtempSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { removeTree, statOf } from "@crystal-tools/files";

const ABANDONED_MS = 24 * 60 * 60 * 1000;

/**
 * An empty folder in the home, where no tool can write and no project's settings lie above it. Those that a killed
 * command left are removed here, once they are a day old.
 */
export function scratchFolder(home: string): Disposable & { readonly path: string } {
  const parent = path.join(home, "staging");
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  for (const folder of readdirSync(parent).map((name) => path.join(parent, name))) {
    if (Date.now() - (statOf(folder)?.mtimeMs ?? Date.now()) > ABANDONED_MS) removeTree(folder);
  }
  const folder = realpathSync(mkdtempSync(parent + path.sep));
  return { path: folder, [Symbol.dispose]: () => removeTree(folder) };
}

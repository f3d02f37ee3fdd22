import { readdirSync, readlinkSync, type Stats } from "node:fs";
import path from "node:path";
import { eachWhileUnchanged, hashFile, Pacer, sha256, statOf } from "@crystal-tools/files";

/** Written by tools as they run, or too large to walk. What a set really runs from them is named separately. */
const LEFT_OUT = new Set([".git", "__pycache__", ".venv", "node_modules"]);
const MAX_ENTRIES = 20_000;

interface Entry {
  readonly file: string;
  /** Of the target, for a symlink. */
  readonly stats: Stats | undefined;
  readonly link?: string;
}

/** Everything in a set's directory, through symlinks, each folder once. @internal */
export async function entriesOf(directory: string, pacer: Pick<Pacer, keyof Pacer> = new Pacer()): Promise<Entry[]> {
  const entries: Entry[] = [{ file: directory, stats: statOf(directory) }];
  const visited = new Set<string>();
  for (const { file: folder, stats } of entries) {
    if (!stats?.isDirectory() || visited.has(`${stats.dev} ${stats.ino}`)) continue;
    visited.add(`${stats.dev} ${stats.ino}`);
    for (const child of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (LEFT_OUT.has(child.name)) continue;
      const file = path.join(folder, child.name);
      entries.push({ file, stats: statOf(file), link: child.isSymbolicLink() ? readlinkSync(file) : undefined });
      if (pacer.isDue) await pacer.pause();
    }
    if (entries.length > MAX_ENTRIES) throw new Error(`it holds more than the limit of ${MAX_ENTRIES} files`);
  }
  return entries;
}

/**
 * Gives a function for the current digest of a directory and some further files. It rereads only what `stat` shows
 * to have changed. Stored grants and trust hold its result, so changing the recipe would lapse them all.
 * @internal
 */
export function digester(directory: string): (files: readonly string[]) => Promise<string> {
  const hashOf = eachWhileUnchanged((file) => hashFile(file, new Pacer()));

  return async (files) => {
    const named = files
      .toSorted()
      .map((file): Entry => ({ file, stats: statOf(file) }))
      .filter(({ stats }) => stats?.isFile());
    const hash = sha256();
    const pacer = new Pacer();
    for (const { file, stats, link } of [...(await entriesOf(directory, pacer)), ...named]) {
      if (stats?.isDirectory() && link === undefined) continue;
      const content = stats?.isFile() ? [(stats.mode & 0o100) !== 0, await hashOf(file, stats)] : [];
      hash.update(JSON.stringify([path.relative(directory, file), link ?? null, ...content]));
      if (pacer.isDue) await pacer.pause();
    }
    return `sha256:${hash.digest("hex")}`;
  };
}

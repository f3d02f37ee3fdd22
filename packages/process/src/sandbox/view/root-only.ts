import { constants, type FSWatcher, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { decodePath, encodePath, statIfPresent } from "@crystal-tools/files";

/** The last listing, which is dropped as soon as anything in the folder changes. */
const known = new Map<string, readonly string[]>();

/** What other users cannot read in a folder. Root without capabilities can still read its own files, such as /etc/shadow. */
export function unreadableByOthers(folder: string): readonly string[] {
  const cached = known.get(folder);
  if (cached) return cached;

  const found: string[] = [];
  const watchers: FSWatcher[] = [];
  const forget = (): void => {
    if (known.get(folder) === found) known.delete(folder);
    for (const watcher of watchers) watcher.close();
  };
  let isWatched = true;

  function search(current: string): void {
    try {
      watchers.push(watch(encodePath(current), { persistent: false }, forget).on("error", forget));
    } catch {
      isWatched = false;
    }
    for (const name of readdirSync(encodePath(current), "buffer")) {
      const path = join(current, decodePath(name));
      const stats = statIfPresent(path, { follow: false });
      // Each mask is a mount, which takes time, and an empty file has nothing to hide.
      if (!stats || stats.isSymbolicLink() || (stats.isFile() && stats.size === 0)) continue;
      if ((stats.mode & constants.S_IROTH) === 0) found.push(path);
      else if (stats.isDirectory()) search(path);
    }
  }

  try {
    search(folder);
    if (isWatched) known.set(folder, found);
    return found;
  } finally {
    if (!known.has(folder)) forget();
  }
}

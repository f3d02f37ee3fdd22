import { constants, type FSWatcher, lstatSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";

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
  let watched = true;
  search(folder, found, (subfolder) => {
    try {
      watchers.push(watch(subfolder, { persistent: false }, forget).on("error", forget));
    } catch {
      watched = false;
    }
  });
  if (watched) known.set(folder, found);
  else forget();
  return found;
}

function search(folder: string, found: string[], entering: (folder: string) => void): void {
  entering(folder);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    const stats = entry.isSymbolicLink() ? undefined : lstatSync(path, { throwIfNoEntry: false });
    // Each mask is a mount, which takes time, and an empty file has nothing to hide.
    if (!stats || (stats.isFile() && stats.size === 0)) continue;
    if ((stats.mode & constants.S_IROTH) === 0) found.push(path);
    else if (stats.isDirectory()) search(path, found, entering);
  }
}

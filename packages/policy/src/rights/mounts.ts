import type { Stats } from "node:fs";
import { dirname } from "node:path";
import type { PathRight } from "@crystal-tools/contract/runner";
import { isDenial, nearestIn, selfAndAncestors, statIfPresent } from "@crystal-tools/files";

/** bubblewrap takes 9,000 arguments, three for each mount, and the system's folders need some of them. */
const MAX_MOUNTS = 2000;

export type Access = PathRight["access"];

/** The fewest paths that give each file its access. Add a folder before anything in it. */
export class Mounts {
  readonly #mounts = new Map<string, { readonly access: Access; readonly stats: Stats }>();

  /** What the paths added so far give a file. One that is under none of them is not there at all. */
  accessTo(file: string): Access {
    return nearestIn(this.#mounts, file)?.access ?? "hidden";
  }

  /** A path that does not exist is left out, since mounting it would create it. */
  add(file: string, access: Access): void {
    try {
      if (access === this.accessTo(file) || !this.#mount(file, access)) return;
    } catch (error) {
      if (!isDenial(error)) throw error;
      // It is in a closed folder, which a program of the folder's owner could open.
      return this.add(dirname(file), "hidden");
    }
    // A mount point cannot be renamed. Making one of each folder above keeps the path where the next search finds it.
    for (const folder of selfAndAncestors(file).slice(1)) {
      if (!this.#mounts.has(folder) && this.accessTo(folder) === "write") this.#mount(folder, "write");
    }
  }

  /** Hides a file that shows other content, which takes a mount even in a hidden folder. */
  cover(file: string): void {
    if (this.accessTo(file) === "hidden") this.#mount(file, "hidden");
    else this.add(file, "hidden");
  }

  get paths(): PathRight[] {
    return [...this.#mounts].map(([path, { access }]) => ({ path, access })).sort(shallowestFirst);
  }

  /** A mount holds on to a file and not to its name, so one that was replaced needs a new sandbox. */
  stampWithout(leftOut: ReadonlySet<string>): string {
    const lines = [...this.#mounts].map(([path, { access, stats }]) => {
      if (leftOut.has(path)) return "";
      // A deleted file's number is soon given to another.
      const birth = access === "hidden" || stats.isFile() ? stats.birthtimeMs : "";
      return `${path}\0${access} ${stats.dev} ${stats.ino} ${birth}`;
    });
    return lines.filter(Boolean).sort().join("\0");
  }

  #mount(file: string, access: Access): boolean {
    const stats = statIfPresent(file, { follow: false });
    if (!stats || stats.isSymbolicLink()) return false;
    if (this.#mounts.size === MAX_MOUNTS) {
      throw new Error(
        `A sandbox can open or hide at most 2,000 separate paths, and this call needs more, such as ${file}. ` +
          'Name a folder in place of its files, in the arguments or in "protectedPaths".',
      );
    }
    this.#mounts.set(file, { access, stats });
    return true;
  }
}

/** A folder's path is shorter than that of anything in it. */
export function shallowestFirst(a: { readonly path: string }, b: { readonly path: string }): number {
  return a.path.length - b.path.length;
}

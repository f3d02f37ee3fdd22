import { lstatSync, readlinkSync } from "node:fs";
import { dirname } from "node:path";

export interface Link {
  readonly path: string;
  readonly target: string;
}

export interface Trace {
  readonly real: string;
  /** The links on the way, each at its own real location. */
  readonly links: readonly Link[];
}

const ROOT: Trace = { real: "/", links: [] };

/** Follows absolute paths as the system does. It looks at each name once, so make a new one for each sandbox. */
export class Tracer {
  readonly #known = new Map<string, Trace | undefined>();

  /** Gives nothing if the path leads nowhere. */
  trace(path: string): Trace | undefined {
    if (path === "" || path === "/") return ROOT;
    if (this.#known.has(path)) return this.#known.get(path);
    // A link that comes back to this path finds nothing, which ends the loop.
    this.#known.set(path, undefined);
    const slash = path.lastIndexOf("/");
    const folder = slash < 0 ? undefined : this.trace(path.slice(0, slash));
    const traced = folder && this.#step(folder, path.slice(slash + 1));
    this.#known.set(path, traced);
    return traced;
  }

  #step(folder: Trace, name: string): Trace | undefined {
    if (name === "" || name === ".") return folder;
    if (name === "..") return { real: dirname(folder.real), links: folder.links };
    const prefix = folder.real === "/" ? "/" : `${folder.real}/`;
    const path = prefix + name;
    try {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats?.isSymbolicLink()) return stats && { real: path, links: folder.links };
      const target = readlinkSync(path);
      const end = this.trace(target.startsWith("/") ? target : prefix + target);
      return end && { real: end.real, links: [...folder.links, { path, target }, ...end.links] };
    } catch {
      return undefined;
    }
  }
}

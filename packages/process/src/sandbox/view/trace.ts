import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { isAbsolute, join } from "node:path";

export interface Link {
  readonly path: string;
  readonly target: string;
}

export interface Trace {
  readonly real: string;
  /** The links on the way, each at its own real location. */
  readonly links: readonly Link[];
}

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** Follows an absolute path as the system does. Gives nothing if it leads nowhere. */
export function trace(path: string): Trace | undefined {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    return realpathSync.native(path) === path ? { real: path, links: [] } : walk(path);
  } catch {
    return undefined;
  }
}

function walk(path: string): Trace | undefined {
  const links: Link[] = [];
  const names = path.split("/");
  let real = "/";
  for (let name = names.shift(); name !== undefined; name = names.shift()) {
    const next = join(real, name);
    if (next === real || !lstatSync(next).isSymbolicLink()) {
      real = next;
      continue;
    }
    const target = readlinkSync(next);
    if (links.push({ path: next, target }) > MAX_LINKS) return undefined;
    if (isAbsolute(target)) real = "/";
    names.unshift(...target.split("/"));
  }
  return { real, links };
}

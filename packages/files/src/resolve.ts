import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { childOf } from "./containment.ts";

/** Linux's own bound. */
const MAX_LINKS = 40;
/** Longer than any system's longest path. */
const MAX_LENGTH = 32_767;
const SEPARATOR = path.sep === "/" ? "/" : /[\\/]/;

export type Resolved = { readonly path: string } | { readonly invalid: string };

export interface Link {
  /** Where the link itself is, free of other links. */
  readonly path: string;
  /** As the link spells it. */
  readonly target: string;
}

interface ResolveOptions {
  /** Whether a link at the very end is followed. It is by default. */
  readonly follow?: boolean;
  readonly onLink?: (link: Link) => void;
  /** Paths already found not to be links. It saves looking again, so share one only within a synchronous step. */
  readonly plain?: Set<string>;
}

/**
 * Where the system will land, for a path that need not exist. `base` must be free of symlinks.
 * Each link is followed before `..` applies; tidying the string first would approve a different file.
 */
export function resolvePath(written: string, base: string, options: ResolveOptions = {}): Resolved {
  const { follow = true, onLink, plain } = options;
  if (written.length > MAX_LENGTH) return { invalid: "is too long for a path" };
  // Programs disagree on what bytes half a character stands for.
  if (written.includes("\0") || !written.isWellFormed()) return { invalid: "has a character that no path can hold" };
  if (path.isAbsolute(written) && isRealAlready(written)) return { path: written };

  const pending: string[] = [];
  let current = base;
  let links = 0;
  const enter = (target: string): void => {
    const { root } = path.parse(target);
    if (root !== "") current = path.resolve(current, root);
    pending.push(...target.slice(root.length).split(SEPARATOR).reverse());
  };

  enter(written);
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      current = path.dirname(current);
      continue;
    }
    const next = childOf(current, name);
    if ((!follow && pending.length === 0) || plain?.has(next)) {
      current = next;
      continue;
    }
    const target = readLink(next);
    if (target === undefined) {
      plain?.add(next);
      current = next;
      continue;
    }
    if (typeof target !== "string") return target;
    if (++links > MAX_LINKS) return { invalid: "leads through a loop of symlinks" };
    onLink?.({ path: next, target });
    enter(target);
  }
  return { path: current };
}

/** Most paths are, and the system can tell in one step what would take one for each component. */
function isRealAlready(absolute: string): boolean {
  try {
    return existsSync(absolute) && realpathSync.native(absolute) === absolute;
  } catch {
    return false;
  }
}

function readLink(file: string): string | undefined | { invalid: string } {
  try {
    return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(file) : undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // The system cannot get through a file or a closed folder either, so no link hides behind one.
    if (code === "ENOTDIR" || code === "EACCES") return undefined;
    return { invalid: code === "ENAMETOOLONG" ? "is too long for a path" : `cannot be resolved (${code})` };
  }
}

/** The real location of one of the host's own paths, or the path itself if it has none. */
export function realLocation(absolute: string): string {
  return locationFrom(path.parse(absolute).root, absolute);
}

/** As `realLocation`, for a path from a `base` that is free of symlinks. */
export function locationFrom(base: string, written: string, options?: ResolveOptions): string {
  const resolved = resolvePath(written, base, options);
  return "path" in resolved ? resolved.path : path.resolve(base, written);
}

export function expandTilde(written: string): string {
  return written === "~" || /^~[/\\]/.test(written) ? homedir() + written.slice(1) : written;
}

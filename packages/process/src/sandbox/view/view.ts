import type { PathRight } from "@crystal-tools/contract/runner";
import { type Link, nearestIn, resolvePath, statOf } from "@crystal-tools/files";

/**
 * Besides the host's own paths, there are folders that start empty: `scratch` can be written, and `blank` cannot.
 * Unlike a `hidden` one, neither forbids showing something of the host's below it.
 */
export type Access = PathRight["access"] | "scratch" | "blank";

/** A sandbox has its own of these. The host's would show it other processes, devices and sockets. */
export const NEVER_SHOWN: RegExp = /^\/(proc(\/|$)|dev(?!\/shm\/)(\/|$)|run$)/;

/** The file system as a sandboxed program sees it. The deepest entry that holds a path decides. */
export class View {
  readonly entries: Map<string, Access> = new Map();
  readonly #links = new Map<string, string>();
  readonly #plainPaths = new Set<string>();

  /** A copy that also shows one call's temporary files. */
  withFiles(files: readonly string[] = []): View {
    const copy = new View();
    for (const entry of this.entries) copy.entries.set(...entry);
    for (const link of this.#links) copy.#links.set(...link);
    for (const file of files) copy.entries.set(copy.keepWayTo(file) ?? file, "read");
    return copy;
  }

  /** The deepest entry at or above a path. */
  accessAt(path: string): Access | undefined {
    return nearestIn(this.entries, path);
  }

  /** Whether the program sees the host's own file there. */
  shows(path: string): boolean {
    const access = this.accessAt(path);
    return access === "read" || access === "write";
  }

  /** Whether the path is already shown, or is hidden on purpose. */
  decides(path: string): boolean {
    return this.shows(path) || this.accessAt(path) === "hidden";
  }

  /** Lets the program read a real path, unless that is already decided. */
  show(path: string): void {
    if (!this.decides(path) && !NEVER_SHOWN.test(path)) this.entries.set(path, "read");
  }

  /** Copies links, so that a path leads where it does outside. That alone opens nothing. */
  keep(links: readonly Link[]): void {
    for (const { path, target } of links) if (!NEVER_SHOWN.test(path)) this.#links.set(path, target);
  }

  keptLink(path: string): string | undefined {
    return this.#links.get(path);
  }

  /** Where an absolute path leads on the host, and by which links. Gives nothing if that is nowhere. */
  trace(path: string): { readonly real: string; readonly links: readonly Link[] } | undefined {
    if (!path.startsWith("/")) return undefined;
    const links: Link[] = [];
    const resolved = resolvePath(path, "/", { onLink: (link) => links.push(link), plain: this.#plainPaths });
    return "path" in resolved && statOf(resolved.path) ? { real: resolved.path, links } : undefined;
  }

  /** Keeps the links on the way to a path, and gives where it leads. */
  keepWayTo(path: string): string | undefined {
    const traced = this.trace(path);
    if (traced) this.keep(traced.links);
    return traced?.real;
  }

  /** Those of the kept links that no entry shows anyway. */
  links(): Link[] {
    return Array.from(this.#links, ([path, target]) => ({ path, target })).filter(({ path }) => !this.decides(path));
  }
}

import type { PathRight } from "@crystal-tools/contract/runner";
import { type Link, Tracer } from "./trace.ts";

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
  readonly tracer: Tracer = new Tracer();
  readonly #links = new Map<string, string>();

  /** A copy with one more entry. */
  with(path: string, access: Access): View {
    const copy = new View();
    for (const entry of [...this.entries, [path, access] as const]) copy.entries.set(...entry);
    for (const link of this.#links) copy.#links.set(...link);
    return copy;
  }

  /** The deepest entry at or above a path. */
  accessAt(path: string): Access | undefined {
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      const access = this.entries.get(path.slice(0, end));
      if (access) return access;
    }
    return this.entries.get("/");
  }

  /** Whether the program sees the host's own file there. */
  shows(path: string): boolean {
    const access = this.accessAt(path);
    return access === "read" || access === "write";
  }

  /** Whether the path is already shown, or is hidden on purpose. */
  decides(path: string): boolean {
    const access = this.accessAt(path);
    return access === "read" || access === "write" || access === "hidden";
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

  /** Keeps the links on the way to a path, and gives where it leads. */
  keepWayTo(path: string): string | undefined {
    const traced = this.tracer.trace(path);
    if (traced) this.keep(traced.links);
    return traced?.real;
  }

  /** Those of the kept links that no entry shows anyway. */
  links(): Link[] {
    return Array.from(this.#links, ([path, target]) => ({ path, target })).filter(({ path }) => !this.decides(path));
  }
}

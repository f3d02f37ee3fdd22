import { lstatSync } from "node:fs";
import type { Access, View } from "../view/view.ts";

/** Where a mount's content comes from. */
export interface Sources {
  /** An empty file of the host's, to lay over hidden files. */
  emptyFile(): string;
  /** The child's descriptor for a path that could be swapped for a link before it is mounted, or else nothing. */
  pin(path: string): number | undefined;
}

/** The options that build a view. */
export function mountOptions(view: View, sources: Sources): string[] {
  const links = view.links();
  const entries = new Map(view.entries);
  // Otherwise a write to a folder between /tmp and a mount would succeed, and then vanish.
  for (const path of [...entries.keys(), ...links.map((link) => link.path)]) {
    const top = /^\/tmp\/[^/]+(?=\/)/.exec(path)?.[0];
    if (top && view.accessAt(top) === "scratch") entries.set(top, "blank");
  }

  const options: string[] = [];
  const sealed = entries.has("/") ? [] : ["/"];
  const mount = ([path, access]: [string, Access]): void => {
    if (access === "read" || access === "write") {
      const [bind, fd] = [access === "read" ? "--ro-bind" : "--bind", sources.pin(path)];
      options.push(...(fd === undefined ? [bind, path] : [`${bind}-fd`, String(fd)]), path);
    } else if (access === "hidden" && !lstatSync(path).isDirectory()) {
      options.push("--ro-bind", sources.emptyFile(), path);
    } else {
      options.push("--tmpfs", path);
      if (access !== "scratch") sealed.push(path);
    }
  };

  // A folder's name is shorter than those of its contents, so it is mounted first.
  const ordered = [...entries].sort(([one], [other]) => one.length - other.length);
  const root = ordered[0]?.[0] === "/" ? ordered.shift() : undefined;
  if (root) mount(root);
  options.push("--proc", "/proc", "--dev", "/dev");
  ordered.forEach(mount);
  for (const { path, target } of links) options.push("--symlink", target, path);
  return [...options, ...sealed.flatMap((path) => ["--remount-ro", path])];
}

import { lstatSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { encodePath, nearestIn } from "@crystal-tools/files";
import type { Cover } from "../git/covers.ts";
import type { Access, View } from "../view/view.ts";

/** bubblewrap reads the whole table of mounts after each bind, so their cost grows with the square of their number. */
export const MAX_BOUND_FOLDERS = 40;
const SECOND_VIEW = "/run/sandbox/held";

/** Where a mount's content comes from. */
export interface Sources {
  /** An empty file of the host's, to lay over hidden files. */
  emptyFile(): string;
  /** The child's descriptor for a path that could be swapped for a link before it is mounted, or else nothing. */
  pin(path: string): number | undefined;
  /** The child's descriptor for a file with this content. */
  data(content: string | Buffer): number;
  /** The hidden paths that do not just look empty. */
  readonly covers: ReadonlyMap<string, Cover>;
  readonly canDisableUserns: boolean;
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

  const held = heldFolders(view);
  const isMany = held.length > MAX_BOUND_FOLDERS && sources.canDisableUserns;
  if (isMany) for (const folder of held) entries.delete(folder);

  const options: string[] = [];
  // There may be hundreds of hidden files. Nothing goes inside one, so they come last, and slow no other step.
  const files: string[] = [];
  const sealed = entries.has("/") ? [] : ["/"];
  const mount = ([path, access]: [string, Access]): void => {
    const cover = access === "hidden" ? sources.covers.get(path) : undefined;
    const perms = cover ? ["--perms", cover.mode] : [];
    if (access === "read" || access === "write") {
      options.push(...bind(path, path, access, sources));
    } else if (access === "hidden" && !lstatSync(encodePath(path)).isDirectory()) {
      const source = cover
        ? ["--ro-bind-data", String(sources.data(cover.content))]
        : ["--ro-bind", sources.emptyFile()];
      // In a folder that starts empty, it must be made before that is sealed.
      (view.shows(dirname(path)) ? files : options).push(...perms, ...source, path);
    } else {
      options.push(...perms, "--tmpfs", path);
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
  options.push(...sealed.flatMap((path) => ["--remount-ro", path]));
  return options.concat(files, isMany ? holdInSecondView(held, entries, sources) : []);
}

export function bind(from: string, to: string, access: "read" | "write", sources: Sources): string[] {
  const [option, fd] = [access === "read" ? "--ro-bind" : "--bind", sources.pin(from)];
  return fd === undefined ? [option, from, to] : [`${option}-fd`, String(fd), to];
}

/** The folders that are mounted only so that they cannot be renamed. */
function heldFolders(view: View): string[] {
  return [...view.entries].flatMap(([path, access]) =>
    access === "write" && path !== "/" && view.accessAt(dirname(path)) === "write" ? path : [],
  );
}

/**
 * A folder cannot be renamed while it is a mount point under any path, and a tmpfs is cheap. So each gets one in a
 * second view, which is then covered. A nested sandbox could leave that view behind, so none may be made.
 */
function holdInSecondView(held: readonly string[], entries: ReadonlyMap<string, Access>, sources: Sources): string[] {
  const tops = new Map(Array.from(entries.keys(), (path) => [path, path]));
  const groups = Map.groupBy(held, (folder) => nearestIn(tops, folder) ?? "/");
  const options = [...groups].flatMap(([top, folders], number) => {
    const view = `${SECOND_VIEW}/${number}`;
    const deepestFirst = folders.sort((one, other) => other.length - one.length);
    return [
      ...bind(top, view, "read", sources),
      ...deepestFirst.flatMap((one) => ["--tmpfs", join(view, relative(top, one))]),
    ];
  });
  return [...options, "--tmpfs", SECOND_VIEW, "--remount-ro", SECOND_VIEW, "--disable-userns"];
}

import { homedir } from "node:os";
import type { Note, Sandbox } from "@crystal-tools/contract/runner";
import { expandTilde, type Link, nearestIn, Pacer, realLocation, resolvePath, statOf } from "@crystal-tools/files";
import { type Fence, layoutOf } from "../fence/fence.ts";
import { type RatedPath, View } from "../fence/view.ts";
import { excludesFileOf } from "../git/ignores.ts";
import { Tracking } from "../git/tracking.ts";
import type { AccessTable } from "./access-table.ts";
import { boundaries } from "./boundaries.ts";
import { Hiding } from "./hiding.ts";
import { pathsIn } from "./listings.ts";
import { type Access, Mounts, shallowestFirst } from "./mounts.ts";
import type { RunningRights } from "./rights.ts";
import { sandboxOpenings } from "./sandbox-openings.ts";
import { SEARCH_STOPPED, search } from "./search.ts";
import { unguardedNames } from "./unguarded.ts";

export interface SandboxOptions {
  /** The variables of the host's environment that the set declared. */
  readonly variables?: readonly string[];
  /** None by default. */
  readonly network?: Sandbox["network"];
  /** Folders that the operator lets every sandbox read, written as in `permissions.read`. */
  readonly extraRead?: readonly string[];
  /** Paths that the program knows by a link, such as a set's directory as discovered. They open nothing. */
  readonly linkedPaths?: readonly string[];
  readonly backend?: Sandbox["backend"];
  /** The set's real directory, if the operator installed or trusts the set. Only its links may open a toolchain. */
  readonly trustedDirectory?: string;
  /** While this is the same value, the answers of the fence's `isProtected` are kept from one search to the next. */
  readonly protectedVersion?: unknown;
  /** Hears, once for each fence, that there were too many folders to search them all. */
  readonly onNote?: (note: Note) => void;
}

const trackingByFence = new WeakMap<Fence, Tracking>();
const noted = new WeakSet<Fence>();
const accessByPath = new WeakMap<Sandbox["paths"], ReadonlyMap<string, Access>>();

/**
 * The rights that `fileAccess` gives an isolate, as the paths that a sandbox mounts. Create the data directories first.
 * Rejects with a message for the model if the call cannot be sandboxed.
 */
export async function sandboxFor(fence: Fence, rights: RunningRights, options: SandboxOptions = {}): Promise<Sandbox> {
  const layout = layoutOf(fence);
  const tracking = trackingByFence.get(fence) ?? new Tracking();
  trackingByFence.set(fence, tracking);

  const { read = [], write = [] } = rights.permissions ?? {};
  const permissions = { read: [...read, ...(options.extraRead ?? [])], write };
  const { table, named, folders } = await sandboxOpenings(new View(layout), { ...rights, permissions });
  const found = await search(folders, layout.isProtected, options.protectedVersion ?? {});
  if (found.stopped && options.onNote && !noted.has(fence)) {
    noted.add(fence);
    options.onNote(SEARCH_STOPPED);
  }
  const view = new View(layout);
  const { mounts, git, store } = await mountsFor(await boundaries(view, named, found), view, table, tracking);

  const { repository, hooks } = view.places;
  const showsGit = repository && mounts.accessTo(repository.commonFolder) !== "hidden";
  const written = [...permissions.read, ...write, ...rights.dataDirectories(), ...(options.linkedPaths ?? [])];
  return {
    workspace: fence.workspace,
    paths: mounts.paths,
    links: linksOnTheWay([...written, ...store], fence.workspace, mounts),
    privateFolders: [realLocation(homedir()), view.home.folder],
    ...unguardedNames(view, mounts),
    network: options.network ?? [],
    variables: options.variables ?? [],
    ...(options.backend && { backend: options.backend }),
    ...(options.trustedDirectory && { trustedDirectory: options.trustedDirectory }),
    git: { ...git, excludesFile: repository && excludesFileOf(repository), ...(showsGit && { hooks }) },
    stamp: [
      mounts.stampWithout(store),
      ...git.staged.map(({ id }) => id),
      ...git.unchanged.map(({ stamp }) => stamp),
      ...git.unreadable,
    ].join("\0"),
  };
}

/** What a program in the sandbox can do to a path that is absolute and free of symlinks. */
export function sandboxAccess({ paths }: Sandbox, file: string): "read" | "write" | "none" {
  const byPath = accessByPath.get(paths) ?? new Map(paths.map((right) => [right.path, right.access]));
  accessByPath.set(paths, byPath);
  const access = nearestIn(byPath, file) ?? "hidden";
  return access === "hidden" ? "none" : access;
}

/** `store` has the entries of the home, if they are mounted one by one. */
async function mountsFor(
  rated: RatedPath[],
  view: View,
  table: AccessTable,
  tracking: Tracking,
): Promise<{ mounts: Mounts; git: Hiding["git"]; store: Set<string> }> {
  const mounts = new Mounts();
  const hiding = new Hiding(view.layout.workspace, mounts, table, tracking);
  const store = new Set(storeEntries(view, table));
  const all = [
    ...rated,
    ...[...store].map((path) => ({ path, credential: false, privileged: view.isPrivileged(path) })),
  ];
  const pacer = new Pacer();
  for (const file of all.sort(shallowestFirst)) {
    if (pacer.isDue) await pacer.pause();
    if (store.size > 0 && file.path === view.home.folder) mounts.add(file.path, "hidden");
    else if (table.obstacle(file, "read")) await hiding.hide(file.path);
    else mounts.add(file.path, table.obstacle(file, "write") ? "read" : "write");
  }
  return { mounts, git: hiding.git, store };
}

/**
 * The host saves its credentials by rename, which would detach a mount over one. So where a folder above the home is
 * opened, the home is hidden, and what else is in it is shown.
 */
function storeEntries(view: View, table: AccessTable): string[] {
  const home = { path: view.home.folder, credential: false, privileged: true };
  const isOnlyRead = !table.obstacle(home, "read") && table.obstacle(home, "write");
  const entries = isOnlyRead && statOf(home.path) ? pathsIn(home.path) : [];
  return entries.filter((entry) => !entry.endsWith(".lock") && !view.isCredential(entry));
}

/** The links that lead to these paths and lie in no mounted folder. */
function linksOnTheWay(paths: readonly string[], workspace: string, mounts: Mounts): Link[] {
  const links = new Map<string, Link>();
  for (const written of paths) {
    resolvePath(expandTilde(written), workspace, { onLink: (link) => links.set(link.path, link) });
  }
  return [...links.values()].filter((link) => mounts.accessTo(link.path) === "hidden");
}

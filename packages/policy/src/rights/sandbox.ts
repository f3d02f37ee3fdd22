import { homedir } from "node:os";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { expandTilde, type Link, nearestIn, Pacer, realLocation, resolvePath, statOf } from "@crystal-tools/files";
import { type Fence, layoutOf } from "../fence/fence.ts";
import { View } from "../fence/view.ts";
import { Tracking } from "../git/tracking.ts";
import type { AccessTable, RatedPath } from "./access-table.ts";
import { boundaries } from "./boundaries.ts";
import { Listings } from "./listings.ts";
import { type Access, Mounts, shallowestFirst } from "./mounts.ts";
import type { RunningRights } from "./rights.ts";
import { sandboxOpenings } from "./sandbox-openings.ts";
import { search } from "./search.ts";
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
}

/** What is kept from one sandbox of a fence to the next. Each part checks the disk before it answers. */
interface Readers {
  readonly listings: Listings;
  readonly tracking: Tracking;
}

const readersByFence = new WeakMap<Fence, Readers>();
const accessByPath = new WeakMap<Sandbox["paths"], ReadonlyMap<string, Access>>();

/**
 * The rights that `fileAccess` gives an isolate, as the paths that a sandbox mounts. Create the data directories first.
 * Rejects with a message for the model if the call cannot be sandboxed.
 */
export async function sandboxFor(fence: Fence, rights: RunningRights, options: SandboxOptions = {}): Promise<Sandbox> {
  const layout = layoutOf(fence);
  const readers = readersByFence.get(fence) ?? { listings: new Listings(), tracking: new Tracking(fence.workspace) };
  readersByFence.set(fence, readers);

  const { read = [], write = [] } = rights.permissions ?? {};
  const permissions = { read: [...read, ...(options.extraRead ?? [])], write };
  const { table, named, folders } = await sandboxOpenings(new View(layout), { ...rights, permissions });
  const found = await search(folders, readers.listings, layout.isProtected);
  const view = new View(layout);
  const mounts = await mountsFor(await boundaries(view, named, found), table, readers);

  const written = [...permissions.read, ...write, ...rights.dataDirectories(), ...(options.linkedPaths ?? [])];
  return {
    workspace: fence.workspace,
    paths: mounts.paths,
    links: linksOnTheWay(written, fence.workspace, mounts),
    privateFolders: [realLocation(homedir()), view.home.folder],
    ...unguardedNames(view, mounts),
    network: options.network ?? [],
    variables: options.variables ?? [],
    ...(options.backend && { backend: options.backend }),
    ...(options.trustedDirectory && { trustedDirectory: options.trustedDirectory }),
    stamp: mounts.stamp,
  };
}

/** What a program in the sandbox can do to a path that is absolute and free of symlinks. */
export function sandboxAccess({ paths }: Sandbox, file: string): "read" | "write" | "none" {
  const byPath = accessByPath.get(paths) ?? new Map(paths.map((right) => [right.path, right.access]));
  accessByPath.set(paths, byPath);
  const access = nearestIn(byPath, file) ?? "hidden";
  return access === "hidden" ? "none" : access;
}

async function mountsFor(rated: RatedPath[], table: AccessTable, readers: Readers): Promise<Mounts> {
  const mounts = new Mounts();
  const pacer = new Pacer();

  /** What git tracks is in `.git` anyway, and a commit made in the sandbox must not empty it. */
  async function hideUntracked(file: string): Promise<void> {
    if (pacer.isDue) await pacer.pause();
    if (!(await readers.tracking.tracks(file))) return mounts.add(file, "hidden");
    const entries = statOf(file, { follow: false })?.isDirectory() ? await readers.listings.of(file) : [];
    if (!entries) return mounts.add(file, "hidden");
    mounts.add(file, "read");
    for (const entry of entries) await hideUntracked(entry.path);
  }

  for (const file of rated.sort(shallowestFirst)) {
    if (pacer.isDue) await pacer.pause();
    if (!table.obstacle(file, "read")) mounts.add(file.path, table.obstacle(file, "write") ? "read" : "write");
    else if (mounts.accessTo(file.path) !== "hidden") await hideUntracked(file.path);
  }
  return mounts;
}

/** The links that lead to these paths and lie in no mounted folder. */
function linksOnTheWay(paths: readonly string[], workspace: string, mounts: Mounts): Link[] {
  const links = new Map<string, Link>();
  for (const written of paths) {
    resolvePath(expandTilde(written), workspace, { onLink: (link) => links.set(link.path, link) });
  }
  return [...links.values()].filter((link) => mounts.accessTo(link.path) === "hidden");
}

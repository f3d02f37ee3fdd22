import { homedir } from "node:os";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { childOf, Pacer, realLocation } from "@crystal-tools/files";
import type { Layout } from "../fence/view.ts";
import { FolderWatches } from "./folder-watches.ts";
import { Folder, type Listing } from "./listings.ts";

const MAX_FOLDERS = 50_000;
/** Up to here, looking at each folder takes a small part of a call. */
const WATCH_FROM = 300;
const FORGET_AFTER_MS = 30 * 60_000;
/** What lies deeper may have a path that is too long to mount. */
const MAX_PATH_BYTES = 3500;

/** What package managers and git fill, at any depth. */
const PACKAGES = /\/(node_modules|site-packages|\.git\/(lfs\/)?objects)$/;
/** A sandbox has its own of the first four, and every sandbox is shown the last three. `/sys` holds no user's files. */
const SYSTEM = ["/proc", "/dev", "/tmp", "/run", "/sys", "/usr/lib", "/usr/share", "/nix/store"];
const TOOLCHAINS_IN_USER_FOLDER = [
  ".asdf/installs",
  ".local/share/mise/installs",
  ".local/share/uv/python",
  ".volta/tools",
  ".rustup/toolchains",
  ".nodenv/versions",
  ".nvm/versions",
  ".pyenv/versions",
  ".rbenv/versions",
  ".cargo/registry",
  "go/pkg/mod",
];

export const SEARCH_STOPPED: Note = {
  level: "warning",
  code: "search-stopped",
  message:
    "A sandbox opens more than 50,000 folders, and its search for credential paths stopped there, nearest first. " +
    'A credential file further down can be read. Open less, or spell out its folder in "protectedPaths".',
};

export interface Found {
  /** Paths that may have other rights than their folder has. Any of them may be a link. */
  readonly notable: ReadonlySet<string>;
  /** Folders that could not be listed, and so may hold anything. */
  readonly unlisted: ReadonlySet<string>;
  /** There were too many folders to search them all. */
  readonly stopped: boolean;
}

/** What a listing gives by the protected paths of one moment. */
interface Sifted {
  readonly listing: Listing;
  readonly version: unknown;
  readonly notable: readonly string[];
  readonly tooDeep: readonly string[];
  readonly children: readonly Node[];
}

interface Node {
  readonly folder: Folder;
  sifted?: Sifted;
}

// These are of the disk and not of a fence, so they last through a reload.
const nodes = new Map<string, Node>();
const watches = new FolderWatches();
let isLarge = false;
let idle: NodeJS.Timeout | undefined;

/** Looks for credential and privileged paths under some folders, nearest first, following no link. */
export async function search(
  folders: readonly string[],
  isProtected: Layout["isProtected"],
  version: unknown,
): Promise<Found> {
  // A process that searches only once would gain nothing by watching.
  const watching = isLarge ? watches : undefined;
  await watching?.catchUp();
  if (nodes.size > 4 * MAX_FOLDERS) forget();
  (idle ??= setTimeout(forget, FORGET_AFTER_MS).unref()).refresh();

  const found = { notable: new Set<string>(), unlisted: new Set<string>(), stopped: false };
  const user = realLocation(homedir());
  const leftOut = new Set([...SYSTEM, ...TOOLCHAINS_IN_USER_FOLDER.map((name) => path.join(user, name))]);
  const tops = new Set(folders.map(nodeAt));
  // Breadth first, so a folder under two of those given is reached from the nearer one.
  const queue = [...tops];
  const parents: (Listing | undefined)[] = queue.map(() => undefined);
  const limit = tops.size + MAX_FOLDERS;
  const pacer = new Pacer();
  for (const [at, node] of queue.entries()) {
    if (at % 16 === 0 && pacer.isDue) await pacer.pause();
    const listing = node.folder.list(parents[at], watching);
    if (!listing) found.unlisted.add(node.folder.path);
    if (!listing) continue;
    if (node.sifted?.listing !== listing || node.sifted.version !== version) {
      node.sifted = { listing, version, ...sift(node.folder.path, listing, leftOut, isProtected) };
    }
    for (const file of node.sifted.notable) found.notable.add(file);
    for (const folder of node.sifted.tooDeep) found.unlisted.add(folder);
    for (const child of node.sifted.children) {
      if (tops.has(child)) continue;
      found.stopped = queue.length === limit;
      if (found.stopped) break;
      queue.push(child);
      parents.push(listing);
    }
  }
  isLarge ||= queue.length > WATCH_FROM;
  return found;
}

function sift(
  folder: string,
  listing: Listing,
  leftOut: ReadonlySet<string>,
  isProtected: Layout["isProtected"],
): Omit<Sifted, "listing" | "version"> {
  const paths = isProtected && listing.names ? listing.names.split("/").map((name) => childOf(folder, name)) : [];
  const covered = new Set(paths.filter((file) => isProtected?.(file)));
  const worth = listing.subfolders.filter((one) => !covered.has(one) && !leftOut.has(one) && !PACKAGES.test(one));
  const isTooDeep = (one: string): boolean => Buffer.byteLength(one) > MAX_PATH_BYTES;
  return {
    notable: [...listing.notable, ...covered],
    tooDeep: worth.filter(isTooDeep),
    children: worth.filter((one) => !isTooDeep(one)).map(nodeAt),
  };
}

function nodeAt(folder: string): Node {
  const node = nodes.get(folder) ?? { folder: new Folder(folder) };
  nodes.set(folder, node);
  return node;
}

function forget(): void {
  nodes.clear();
  watches.stopAll();
  isLarge = false;
}

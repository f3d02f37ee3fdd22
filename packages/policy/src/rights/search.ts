import { childOf, Pacer } from "@crystal-tools/files";
import { CREDENTIAL_FILE_IN, namesCredential } from "../fence/credentials.ts";
import type { Entry, Listings } from "./listings.ts";

/** `one/two/three/.env` is found. */
const DEPTH = 3;
/** A right to `/` leaves these out, since a sandbox has its own. The kernel's `/sys` holds no user's files. */
const LEFT_OUT = new Set(["/proc", "/dev", "/tmp", "/run", "/sys"]);

export interface Found {
  /** Paths that may have other rights than their folder has. Any of them may be a link. */
  readonly notable: ReadonlySet<string>;
  /** Folders that could not be listed, and so may hold anything. */
  readonly unlisted: ReadonlySet<string>;
}

/** Looks for credential and privileged paths under some folders, following no link. */
export async function search(
  folders: readonly string[],
  listings: Listings,
  isProtected: ((file: string) => boolean) | undefined,
): Promise<Found> {
  const found = { notable: new Set<string>(), unlisted: new Set<string>() };
  const pacer = new Pacer();
  let seen = 0;
  // Breadth first, so a folder under two of those given is reached from the nearer one.
  const depths = new Map(folders.map((folder) => [folder, 0]));
  for (const [folder, depth] of depths) {
    const entries = await listings.of(folder);
    if (!entries) found.unlisted.add(folder);
    for (const entry of entries ?? []) {
      if (++seen % 64 === 0 && pacer.isDue) await pacer.pause();
      const isCovered = isProtected?.(entry.path) === true;
      if (entry.isNotable || isCovered) found.notable.add(entry.path);
      const credentialFile = entry.isNotable ? CREDENTIAL_FILE_IN.get(entry.name) : undefined;
      if (credentialFile) found.notable.add(childOf(entry.path, credentialFile));
      if (entry.isFolder && depth < DEPTH && !isCovered && isWorthEntering(entry) && !depths.has(entry.path)) {
        depths.set(entry.path, depth + 1);
      }
    }
  }
  return found;
}

function isWorthEntering({ name, path, isNotable }: Entry): boolean {
  const holdsOnlyCredentials = isNotable && namesCredential([name, "any"]);
  return name !== "node_modules" && !LEFT_OUT.has(path) && !path.endsWith("/.git/objects") && !holdsOnlyCredentials;
}

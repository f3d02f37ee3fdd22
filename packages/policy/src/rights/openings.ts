import { homedir } from "node:os";
import path from "node:path";
import {
  childOf,
  expandTilde,
  isInside,
  type Link,
  locationFrom,
  realLocation,
  resolvePath,
} from "@crystal-tools/files";
import { OPENS_ITS_CREDENTIALS } from "../fence/credentials.ts";
import { spellingsInUserFolder, type View } from "../fence/view.ts";
import type { RunningRights } from "./rights.ts";

/** A file or folder that a call may touch, with all that is in it. */
export interface Opening {
  /** Absolute and free of symlinks. */
  readonly path: string;
  readonly writable: boolean;
  /** It was named although it is a credential path, which lifts that protection. Naming a folder above one does not. */
  readonly credential?: boolean;
  /** The same, for a privileged path. */
  readonly privileged?: boolean;
}

/** All that a running call may touch, besides the workspace and its approved paths. */
export function standingOpenings(view: View, rights: RunningRights): Opening[] {
  const { read = [], write = [] } = rights.permissions ?? {};
  const changeable = write.map((written) => locationFrom(view.layout.workspace, expandTilde(written)));
  if (!holdsPrivateFolder(view, view.layout.workspace)) changeable.push(view.layout.workspace);
  return [
    ...(rights.setDirectory === undefined ? [] : [{ path: rights.setDirectory, writable: false }]),
    ...rights.dataDirectories().flatMap((folder) => globalData(view, folder, changeable)),
    ...projectData(view, rights.projectData),
    ...read.flatMap((written) => permitted(view, written, false, changeable)),
    ...write.flatMap((written) => permitted(view, written, !rights.readOnly, changeable)),
  ];
}

/** The common git folder of a worktree counts as its `.git`: it can be read, and written if `.git` can. */
export function commonGitFolder(view: View, others: readonly Opening[]): Opening[] {
  const { repository } = view.places;
  if (!repository?.pointsBack || repository.checkout !== view.layout.workspace) return [];
  const dotGit = childOf(repository.checkout, ".git");
  const writable = others.some((other) => other.path === dotGit && other.writable && other.privileged);
  return [{ path: repository.commonFolder, writable, privileged: true }];
}

/** Whether a folder is or holds the user's folder, or is the home. */
export function holdsPrivateFolder(view: View, folder: string): boolean {
  return folder === view.home.folder || isInside(folder, realLocation(homedir()));
}

/** It may lie in the workspace, where another tool could swap it for a link to any folder. */
function globalData(view: View, written: string, changeable: readonly string[]): Opening[] {
  const { workspace, home } = view.layout;
  const links: Link[] = [];
  const resolved = resolvePath(written, workspace, { onLink: (link) => links.push(link) });
  const isPlanted = (link: Link): boolean =>
    changeable.some((folder) => isInside(folder, link.path)) && !view.isPrivileged(link.path);
  if ("invalid" in resolved || links.some(isPlanted)) return [];
  // A tenant's may lie anywhere in the home, and not only in its `data`.
  const isInHome =
    isInside(home, written) && resolved.path === path.join(view.home.folder, path.relative(home, written));
  return [
    {
      path: resolved.path,
      writable: true,
      privileged: isInHome && view.isPrivileged(resolved.path) && !view.isPrivilegedItself(resolved.path),
    },
  ];
}

/** `.crystal` may be a link to another folder of the workspace, but nothing below it may be a link. */
function projectData(view: View, written: string | undefined): Opening[] {
  if (written === undefined) return [];
  const { workspace } = view.layout;
  const real = realLocation(written);
  const expected = path.join(locationFrom(workspace, ".crystal"), "data", "tools", path.basename(written));
  return real === expected && isInside(workspace, real) ? [{ path: real, writable: true }] : [];
}

/** A link in a folder that a project or a tool can change never leads a permission out of that folder. */
function permitted(view: View, written: string, writable: boolean, changeable: readonly string[]): Opening[] {
  const { workspace } = view.layout;
  const expanded = expandTilde(written);
  const links: Link[] = [];
  const resolved = resolvePath(expanded, workspace, { onLink: (link) => links.push(link) });
  if ("invalid" in resolved) return [];
  const isLedOutOf = (folder: string): boolean =>
    !isInside(folder, resolved.path) && links.some((link) => isInside(folder, link.path));
  if (changeable.some(isLedOutOf)) return [];

  // Nor does such a link lift a protection that the permission does not spell out.
  const isRedirected = links.some((link) => changeable.some((folder) => isInside(folder, link.path)));
  const spellings = [path.resolve(workspace, expanded), ...(isRedirected ? [] : [resolved.path])];
  const alike = spellingsInUserFolder(OPENS_ITS_CREDENTIALS);
  const credential = spellings.some((spelling) => view.isCredential(spelling) || alike.includes(spelling));
  const privileged = spellings.some((spelling) => view.isPrivileged(spelling));
  return [{ path: resolved.path, writable, credential, privileged }];
}

import { homedir } from "node:os";
import { isInside, Pacer, realLocation, statOf } from "@crystal-tools/files";
import type { View } from "../fence/view.ts";
import { AccessTable } from "./access-table.ts";
import { commonGitFolder, holdsPrivateFolder, type Opening, standingOpenings } from "./openings.ts";
import type { RunningRights } from "./rights.ts";

export interface SandboxOpenings {
  readonly table: AccessTable;
  /** The paths that a right or a protection names. */
  readonly named: readonly string[];
  /** Where to look for credential and privileged paths. */
  readonly folders: readonly string[];
}

/** What a sandbox opens. Unlike an isolate it decides beforehand, so it can open only what exists. */
export async function sandboxOpenings(view: View, rights: RunningRights): Promise<SandboxOpenings> {
  const { workspace } = view.layout;
  // No mount can stop a program from adding a start-up file to such a folder.
  const isGuarded = holdsPrivateFolder(view, workspace);
  const openings: Opening[] = [
    { path: workspace, writable: !rights.readOnly && !isGuarded },
    ...standingOpenings(view, rights),
  ];
  const table = new AccessTable(openings);
  const folders = openings.map(({ path }) => path);

  const missing: string[] = [];
  const pacer = new Pacer();
  for (const approved of rights.approvedPaths) {
    if (pacer.isDue) await pacer.pause();
    const { path, outside, credential, privileged } = approved;
    // One that cannot be looked at is not opened.
    const stats = statOf(path, { follow: false });
    if (!stats && outside) missing.push(path);
    if (!stats) continue;
    if (stats.isDirectory()) folders.push(path);

    const writable = !rights.readOnly && !(isGuarded && stats.isDirectory() && holdsPrivateFolder(view, path));
    if (!credential && !privileged && !table.obstacle(approved, writable ? "write" : "read")) continue;
    const opening = { path, writable, credential, privileged };
    openings.push(opening);
    table.add(opening);
  }
  const unreachable = missing.find((path) => table.obstacle({ path, credential: false, privileged: false }, "read"));
  if (unreachable !== undefined) {
    throw new Error(
      `${unreachable} does not exist. Outside the workspace, the sandbox can open only a path that exists: ` +
        'create it first, or give the tool its folder in "permissions.write".',
    );
  }

  for (const opening of commonGitFolder(view, openings)) {
    openings.push(opening);
    table.add(opening);
  }
  // Where credentials are known to be, they are found however far above them a folder was opened.
  const known = [homedir(), ...view.layout.protectedBases()]
    .map(realLocation)
    .filter((place) => folders.some((folder) => isInside(folder, place)));
  const unprotected = known.filter((place) => !view.isCredential(place));
  return { table, named: [...openings.map(({ path }) => path), ...known], folders: [...folders, ...unprotected] };
}

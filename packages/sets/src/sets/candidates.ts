import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { codeOf, type FileWatch, isAbsence, messageOf } from "@crystal-tools/files";
import { type Places, type SetTree, treePath, treesOf } from "@crystal-tools/store";
import type { SetLocation } from "./planned-set.ts";

/** A folder that has a `tools.json`, readable or not. */
export interface Candidate extends SetLocation {
  readonly source: SetTree;
}

/** Home sets, then project sets, each in code-point order. `watch` learns where a new one could appear. */
export function findCandidates(
  places: Places,
  watch?: Pick<FileWatch, "add">,
): { candidates: Candidate[]; notes: Note[] } {
  const candidates: Candidate[] = [];
  const notes: Note[] = [];
  for (const source of treesOf(places)) {
    const tree = treePath(places, source);
    watch?.add(tree);
    const listing = listFolder(tree);
    notes.push(...listing.notes);
    for (const name of listing.names) {
      const directory = tree + path.sep + name;
      const file = `${directory}${path.sep}tools.json`;
      watch?.add(file);
      if (isPresent(file)) candidates.push({ name, source, directory, file });
    }
  }
  return { candidates, notes };
}

/** Equal for a project set and the home set that it hides. */
export function overlayKey(name: string): string {
  return process.platform === "win32" ? name.toLowerCase() : name;
}

export function listFolder(folder: string): { names: string[]; notes: Note[] } {
  try {
    return { names: readdirSync(folder).sort(), notes: [] };
  } catch (error) {
    if (isAbsence(error)) return { names: [], notes: [] };
    const message = `No sets were loaded from this folder (${messageOf(error)}). Check its permissions.`;
    return { names: [], notes: [{ level: "error", code: "unreadable", message, file: folder }] };
  }
}

function isPresent(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    // A folder that cannot be entered may hold one, and then hides its home twin like any broken set.
    return !isAbsence(error) && codeOf(error) !== "ELOOP";
  }
}

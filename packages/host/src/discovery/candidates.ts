import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { codeOf, messageOf, type Places, type Stamps, treePath, treesOf } from "@crystal-tools/store";
import type { SetTree } from "../api/registry.ts";

/** A folder that has a `tools.json`, readable or not. */
export interface Candidate {
  readonly name: string;
  readonly source: SetTree;
  readonly directory: string;
  readonly file: string;
}

/** Home sets, then project sets, each in code-point order. `stamps` learns where a new one could appear. */
export function findCandidates(places: Places, notes: Note[], stamps?: Stamps): Candidate[] {
  return treesOf(places).flatMap((source) => {
    const tree = treePath(places, source);
    stamps?.add(tree);
    return namesIn(tree, notes).flatMap((name) => {
      const directory = tree + path.sep + name;
      const file = `${directory}${path.sep}tools.json`;
      stamps?.add(file);
      return isPresent(file) ? [{ name, source, directory, file }] : [];
    });
  });
}

/** Equal for a project set and the home set that it hides. */
export function overlayKey({ name }: { readonly name: string }): string {
  return process.platform === "win32" ? name.toLowerCase() : name;
}

function namesIn(tree: string, notes: Note[]): string[] {
  try {
    return readdirSync(tree).sort();
  } catch (error) {
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") {
      const message = `No sets were loaded from this folder (${messageOf(error)}). Check its permissions.`;
      notes.push({ level: "error", code: "unreadable", message, file: tree });
    }
    return [];
  }
}

function isPresent(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    // A folder that cannot be entered may hold one, and then hides its home twin like any broken set.
    return codeOf(error) === "EACCES";
  }
}

import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { isInside, realLocation, removeTree, statIfPresent } from "@crystal-tools/files";
import { INSTALLED_MARK } from "@crystal-tools/process/internal";
import { ORIGIN_FILE, type PlannedSet } from "@crystal-tools/sets/internal";
import type { SetTree } from "@crystal-tools/store";
import { hasNpmDependencies, installNpm, lockFileIn } from "./dependencies/npm.ts";
import { hasPythonDependencies, installPython } from "./dependencies/python.ts";
import type { Terms } from "./dependencies/terms.ts";
import { chooseSets, isTrusted, unsetSecrets } from "./staging/installed.ts";
import { readJsonFile } from "./work/files.ts";
import { failure, type Job, noteOfFailure, partFor } from "./work/job.ts";

export interface InstallResult {
  readonly set: string;
  readonly path: string;
  /** What was installed with. Empty for a set that has no dependencies, or whose installation failed. */
  readonly installed: readonly ("npm" | "uv")[];
  readonly trusted: boolean;
  readonly unsetSecrets: readonly string[];
}

/** Restores the dependencies of the sets that are named, or of all. One that fails holds up no other. */
export async function installSets(
  job: Job,
  names: readonly string[],
  { source, runScripts = false }: { readonly source?: SetTree; readonly runScripts?: boolean },
): Promise<{ sets: InstallResult[]; notes: Note[] }> {
  const notes: Note[] = [];
  const sets = await Array.fromAsync(await chooseSets(job, names, source), async (set): Promise<InstallResult> => {
    const installed = await installSet(partFor(job, set.name), set, runScripts).catch((error: unknown) => {
      notes.push(noteOfFailure(job, error, set.name));
      return [];
    });
    if (installed.length > 0 && !runScripts && wasBuilt(set)) {
      const message = `${set.name} was added with its scripts. If it fails: crystal-tools install ${set.name} --run-scripts`;
      notes.push({ level: "warning", code: "scripts-not-run", message, set: set.name });
    }
    const trusted = await isTrusted(job, set);
    return { set: set.name, path: set.directory, installed, trusted, unsetSecrets: unsetSecrets(job, set) };
  });
  return { sets, notes };
}

async function installSet(job: Job, set: PlannedSet, runScripts: boolean): Promise<("npm" | "uv")[]> {
  const folder = realLocation(set.directory);
  const isLocked = lockFileIn(folder) !== undefined;
  const hasNpm = isLocked || hasNpmDependencies(folder);
  // Trust does not cover a `.venv`, so one that came with a clone must go even where the list is empty.
  const hasEnvironment = ["requirements.txt", ".venv"].every((name) => statIfPresent(path.join(folder, name)));
  const hasPython = hasEnvironment || hasPythonDependencies(folder);
  // With no list at all, a `.venv` may be made by hand. Only one that claims to be ours goes.
  const hasStray = !hasPython && statIfPresent(path.join(folder, ".venv", INSTALLED_MARK)) !== undefined;
  if (!hasNpm && !hasPython && !hasStray) return [];

  const standing = !(await isTrusted(job, set)) ? "untrusted" : set.origin.isAdded ? "added" : "own";
  if (standing === "untrusted" && !isInside(job.installation.places.workspace, folder)) {
    throw failure(`${set.name} is a link out of the project, and is not trusted, so nothing is installed there.`);
  }
  const terms: Terms = { set: set.name, runScripts, standing };
  if (hasNpm && !isLocked) {
    throw failure(`${set.name} has no package-lock.json. In ${set.directory}, run: npm install --package-lock-only`);
  }
  if (hasStray) removeTree(path.join(folder, ".venv"));
  if (hasPython) await installPython(job, folder, terms);
  const run = hasNpm ? await installNpm(job, folder, terms) : undefined;
  if (runScripts) await run?.();
  return [...(hasNpm ? (["npm"] as const) : []), ...(hasPython ? (["uv"] as const) : [])];
}

function wasBuilt({ directory, origin }: PlannedSet): boolean {
  try {
    return origin.isAdded === true && readJsonFile(path.join(directory, ORIGIN_FILE)).scripts === true;
  } catch {
    return false; // Only `update` needs the file, and says what is wrong with it.
  }
}

import { existsSync, mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { codeOf, isInside, realLocation } from "@crystal-tools/files";
import { type Fence } from "@crystal-tools/policy";
import { type Places, treesOf } from "./places.ts";

/** @internal */
export function dataDirectoriesOf(
  { globalData, workspace, projectData = path.join(workspace, ".crystal", "data", "tools") }: Places,
  name: string,
): { global: string; project: string } {
  return { global: path.join(globalData, name), project: path.join(projectData, name) };
}

/**
 * Checked on every call: a tool can delete them, and a cloned repository can make its own a link to anywhere.
 * @internal
 */
export function createDataDirectories(places: Places, fence: Fence, name: string): { global: string; project: string } {
  const directories = dataDirectoriesOf(places, name);
  const isInProject = isInside(places.workspace, directories.global) && !isInside(places.home, directories.global);
  if (isInProject && realLocation(directories.global) !== directories.global) {
    throw new Error(`The data directory ${directories.global} lies behind a link in the workspace. Remove the link.`);
  }
  if (!existsSync(directories.global)) create(directories.global);
  if (isPlainFolder(directories.project)) return directories;

  const judged = fence.judge(directories.project);
  if ("invalid" in judged) throw new Error(`The project data directory ${directories.project} ${judged.invalid}.`);
  // In the user's own folder the two are one, and the home may well be a link.
  const isGlobal = (found: string): boolean =>
    !treesOf(places).includes("project") && found === realLocation(directories.global);
  const isSound = judged.findings.length === 0 || judged.path === directories.project || isGlobal(judged.path);
  if (!isSound) {
    throw new Error(
      `The project data directory ${directories.project} leads out of the ordinary workspace. Remove the link.`,
    );
  }
  create(judged.path);
  return directories;
}

function isPlainFolder(folder: string): boolean {
  try {
    return realpathSync.native(folder) === folder;
  } catch {
    return false;
  }
}

function create(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    // Most tools keep no data, and should work in a read-only checkout.
    if (codeOf(error) !== "EROFS" && codeOf(error) !== "EACCES") throw error;
  }
}

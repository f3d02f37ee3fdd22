import { accessSync, constants, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { codeOf, errorsIn, noteText, statOf } from "@crystal-tools/store";
import { type Check, checkOf } from "./check.ts";

const { R_OK, W_OK, X_OK } = constants;
const WRITABLE_BY_ANYONE = 0o002;
/** Besides the home itself, the host writes in these. */
const WRITTEN_FOLDERS = ["logs", "data", "cache"];

/** The home's files, and the faults in `notes` that belong to no one set, such as those of a `rules.json`. */
export function checkHome(home: string, notes: readonly Note[]): Check {
  const faults = [...new Set(errorsIn(notes).map(noteText)), ...permissionFaults(home)];
  return checkOf("home", faults, existsSync(home) ? home : `${home} will be made when it is first needed.`);
}

function permissionFaults(home: string): string[] {
  const folders = [nearestExisting(home), ...WRITTEN_FOLDERS.map((name) => path.join(home, name)).filter(existsSync)];
  const closed = folders.flatMap((folder) => whyClosed(folder) ?? []);
  if (closed.length > 0 || !existsSync(home) || process.platform === "win32") return closed;

  // Whoever can write one of these can grant a tool, or add one.
  return [home, ...readdirSync(home).map((name) => path.join(home, name))]
    .filter((file) => (statOf(file)?.mode ?? 0) & WRITABLE_BY_ANYONE)
    .map((file) => `Any user of this machine can change ${file}. Take that right away with chmod o-w.`);
}

function nearestExisting(folder: string): string {
  return existsSync(folder) ? folder : nearestExisting(path.dirname(folder));
}

function whyClosed(folder: string): string | undefined {
  if (!statOf(folder)?.isDirectory()) return `${folder} is not a folder. Move it away.`;
  try {
    accessSync(folder, R_OK | W_OK | X_OK);
    return undefined;
  } catch (error) {
    return `${folder} cannot be written (${codeOf(error)}). Make it yours, or name another home with --home.`;
  }
}

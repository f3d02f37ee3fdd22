import { isInside } from "@crystal-tools/files";
import type { GuestSetup } from "../context/guest.ts";
import { isStrings } from "../context/replies.ts";
import { ALL_NAMES } from "../inputs/load-inputs.ts";
import type { ReportedInputs } from "./wire.ts";

/** Checking more than this at each start would cost more than it saves. */
const MOST_PATHS = 20_000;

/**
 * Records what a process says that it read. The files are looked at only now, so one that has changed since
 * `startedAt` may not be what the process saw, and then nothing can be cached.
 */
export function recordReported(reported: unknown, { set, inputs }: GuestSetup, startedAt: number): void {
  const { files, folders, variables, variableNames, workspace } = (reported ?? {}) as Partial<ReportedInputs>;
  if (!isStrings(files) || !isStrings(folders) || !isStrings(variables)) return;
  if (files.length + folders.length > MOST_PATHS) return;
  // What a sandbox shows of any other file depends on the operator's settings too.
  if (set.confinement === "sandbox" && ![...files, ...folders].every((path) => isInside(set.root, path))) return;

  // Node reads NODE_OPTIONS for itself, and PWD is the workspace.
  for (const name of [...variables, "NODE_OPTIONS", ...(variableNames ? [ALL_NAMES] : [])]) inputs.variables.add(name);
  inputs.usedWorkspace = workspace === true || inputs.variables.delete("PWD");
  for (const folder of folders) inputs.files.trackListing(folder);
  const isSettled = (path: string, wasListed: boolean): boolean => {
    const stats = inputs.files.track(path);
    return !stats || (stats.isDirectory() && !wasListed) || stats.ctimeMs < startedAt;
  };
  const settled = [...files.map((file) => isSettled(file, false)), ...folders.map((folder) => isSettled(folder, true))];
  inputs.isComplete = settled.every(Boolean);
}

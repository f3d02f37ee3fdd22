import fs from "node:fs";
import { join } from "node:path";
import { isInside, Pacer } from "@crystal-tools/files";
import { fileError } from "./file-system.ts";

// Moving a folder moves all that is in it: a credential could be carried off, or a hook put in place. So each entry is
// checked, where it is and where it would go. That yields, and meanwhile another isolate could add an entry.

const MOST_ATTEMPTS = 3;

/** The folders being checked. Shared by every host in the process, since their isolates share the disk. */
const checks = new Set<{ readonly folder: string; disturbed: boolean }>();

/** Tells the checks under way that an isolate is about to add something at this path, or move what is there. */
export function noteChange(path: string): void {
  for (const check of checks) check.disturbed ||= isInside(check.folder, path) || isInside(path, check.folder);
}

/** `check` throws for a path that may not be moved. `move` runs in the same step as the end of an undisturbed walk. */
export async function moveFolder(
  [source, target]: readonly [string, string],
  check: (path: string) => void,
  move: () => void,
): Promise<void> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const walk = { folder: source, disturbed: false };
    checks.add(walk);
    try {
      const pacer = new Pacer();
      for (const entry of entriesUnder(source)) {
        for (const end of [source, target]) check(join(end, entry));
        if (!pacer.isDue) continue;
        await pacer.pause();
        if (walk.disturbed) break;
      }
      if (!walk.disturbed) return move();
    } finally {
      checks.delete(walk);
    }
  }
  throw fileError("EBUSY", "another set keeps changing the folder", "rename", source);
}

/** Relative paths. A folder is read only after it has itself been given out, and so checked. */
function* entriesUnder(root: string): Generator<string> {
  const folders = [""];
  for (const folder of folders) {
    for (const entry of fs.readdirSync(join(root, folder), { withFileTypes: true })) {
      yield join(folder, entry.name);
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
    }
  }
}

import path from "node:path";
import {
  childOf,
  eachWhileUnchanged,
  expandTilde,
  isInside,
  locationFrom,
  selfAndAncestors,
  statIfPresent,
} from "@crystal-tools/files";
import { readRecord } from "./read-record.ts";
import type { Repository } from "./repository.ts";

/** A pattern with more could take long to match. It is taken to ignore nothing, and to overrule everything. */
const MAX_STARS = 5;
const AS_GIT = { dot: true, flags: "s", posix: true, nobrace: true, noextglob: true, nonegate: true, fastpaths: false };

/** Last line first, since the last that matches decides. */
const linesOf = eachWhileUnchanged((file) =>
  readRecord(file, statIfPresent)
    .split("\n")
    .map((line) => line.replace(/(?<![\\ ]) *\r?$/, ""))
    .filter((line) => line !== "" && !line.startsWith("#"))
    .reverse(),
);

/** The real location of the ignore file that the repository's own settings name, in place of the user's. */
export function excludesFileOf({ configs, checkout }: Repository): string | undefined {
  const written = configs.flatMap(({ values }) => values.get("core.excludesfile") ?? []).at(-1);
  return written === undefined ? undefined : locationFrom(checkout, expandTilde(written));
}

/** Whether a `!` line of the repository has git add this file, although the user's own ignores list it. */
export async function isUnignored(file: string, repository: Repository): Promise<boolean> {
  if (!listsAbove(file, repository).some(({ lines }) => lines.some((line) => line.startsWith("!")))) return false;
  if ((await verdictOn(file, false, repository)) !== "unignored") return false;
  // Git does not enter an ignored folder.
  for (const folder of foldersAbove(file, repository).slice(0, -1)) {
    if ((await verdictOn(folder, true, repository)) === "ignored") return false;
  }
  return true;
}

async function verdictOn(file: string, isFolder: boolean, repository: Repository): Promise<string | undefined> {
  const { default: picomatch } = await import("picomatch");
  for (const { folder, lines } of listsAbove(file, repository)) {
    for (const line of lines) {
      const isNegated = line.startsWith("!");
      const pattern = line.replace(/^!|\/$/g, "");
      if (pattern.replace("/", "") === "" || (line.endsWith("/") && !isFolder)) continue;
      const name = pattern.includes("/") ? path.relative(folder, file) : path.basename(file);
      const glob = pattern.replace(/^\//, "").replace(/(?<!\\)[()|"+]/g, "\\$&");
      const matches = glob.split(/\*+/).length - 1 > MAX_STARS ? isNegated : picomatch.isMatch(name, glob, AS_GIT);
      if (matches) return isNegated ? "unignored" : "ignored";
    }
  }
  return undefined;
}

/** In the order of git's precedence. */
function listsAbove(file: string, repository: Repository): { folder: string; lines: readonly string[] }[] {
  return [
    ...foldersAbove(file, repository).map((folder) => ({ folder, lines: linesOf(childOf(folder, ".gitignore")) })),
    { folder: repository.checkout, lines: linesOf(childOf(repository.commonFolder, "info/exclude")) },
  ];
}

function foldersAbove(file: string, { checkout }: Repository): string[] {
  return selfAndAncestors(path.dirname(file)).filter((folder) => isInside(checkout, folder));
}

import { cpSync, readdirSync, readlinkSync } from "node:fs";
import path from "node:path";
import { isInside, realLocation } from "@crystal-tools/files";
import { ORIGIN_FILE } from "@crystal-tools/sets/internal";
import { failure } from "../work/job.ts";

/** What installing makes, settings that would steer npm or uv, and the record that only `add` may write. */
const NOT_COPIED = new Set([".git", "node_modules", ".venv", "__pycache__", ".npmrc", "uv.toml", ORIGIN_FILE]);

function isCopied(file: string): boolean {
  return !NOT_COPIED.has(path.basename(file).toLowerCase());
}

/** Copies a stranger's set into an empty folder. */
export function copySet(from: string, to: string): void {
  refuseLinksOut(from);
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter: (file) => file === from || isCopied(file) });
}

/** `folder` is a real path. A link that is absolute, or climbs out and back, would lead elsewhere once the set has moved. */
export function refuseLinksOut(folder: string, below = ""): void {
  for (const entry of readdirSync(path.join(folder, below), { withFileTypes: true })) {
    const name = path.join(below, entry.name);
    if (!isCopied(name)) continue;
    if (entry.isDirectory()) refuseLinksOut(folder, name);
    if (!entry.isSymbolicLink()) continue;
    const target = readlinkSync(path.join(folder, name));
    const climbs = path.isAbsolute(target) || path.join(below, target).split(path.sep)[0] === "..";
    if (climbs || !isInside(folder, realLocation(path.join(folder, name)))) {
      throw failure(`The set is refused: its link ${name} leads out of it, to ${target}.`);
    }
  }
}

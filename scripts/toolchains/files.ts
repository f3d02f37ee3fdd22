import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import path from "node:path";

/** Anything but a string is written as JSON, and a script is made executable. */
export function writeFiles(folder: string, files: Readonly<Record<string, unknown>>): void {
  for (const [name, content] of Object.entries(files)) {
    const text = typeof content === "string" ? content : JSON.stringify(content);
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text, { mode: text.startsWith("#!") ? 0o700 : 0o600 });
  }
}

/** These hold times or inode numbers, so no two runs agree on their content. Git's index is compared through git. */
const VOLATILE =
  /^\.git\/(.*\/)?index$|\.pyc$|\/uv_cache\.json$|\/RECORD$|^node_modules\/\.(modules\.yaml|pnpm-workspace-state.*)$/;
/** The same goes for the names in these. */
const LEFT_OUT = /^(\.crystal|\.git\/lfs\/tmp|target\/(\.rustc_info\.json|debug\/(incremental|\.fingerprint)))$/;

/** Each file under a folder, with its digest or its link's target. */
export function filesUnder(root: string, folder = "", found = new Map<string, string>()): Map<string, string> {
  for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
    const name = path.join(folder, entry.name);
    const file = path.join(root, name);
    if (LEFT_OUT.test(name)) continue;
    if (entry.isDirectory()) filesUnder(root, name, found);
    else if (entry.isSymbolicLink()) found.set(name, readlinkSync(file));
    else found.set(name, VOLATILE.test(name) ? "" : createHash("sha256").update(readFileSync(file)).digest("hex"));
  }
  return found;
}

import path from "node:path";
import { readBounded, statOf } from "@crystal-tools/files";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";

/** Each file that lists dependencies, what shows that it lists any, and a file that installing them writes. */
const LISTS = [
  ["package-lock.json", /"node_modules\//, "node_modules"],
  ["npm-shrinkwrap.json", /"node_modules\//, "node_modules"],
  ["uv.lock", /^wheels = /m, ".venv/pyvenv.cfg"],
  ["requirements.txt", /^\s*[^#\s]/m, ".venv/pyvenv.cfg"],
] as const;
/** Copying a folder gives its files times that differ a little. */
const SLACK_MS = 2000;

/** For a set that has failed. It is only advice, since the set may get its dependencies in some other way. */
export function adviceToInstall({ name, directory }: { name: string; directory: string }): string | undefined {
  for (const [list, entry, product] of LISTS) {
    const listed = statOf(path.join(directory, list));
    const installed = listed && statOf(path.join(directory, product));
    if (!listed || (installed && installed.mtimeMs + SLACK_MS > listed.mtimeMs)) continue;
    const read = readBounded(path.join(directory, list), MAX_JSON_BYTES);
    if (read.kind === "content" && !entry.test(read.content.toString())) continue;
    const state = installed ? `were installed before its ${list} changed` : "are not installed";
    return `This set's dependencies ${state}. The operator can run: crystal-tools install ${name}`;
  }
  return undefined;
}

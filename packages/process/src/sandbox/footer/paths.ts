import { join, relative, resolve } from "node:path";
import type { Sandbox } from "@crystal-tools/contract/runner";
import { isInside, selfAndAncestors } from "@crystal-tools/files";
import type { Layout } from "../backend.ts";
import { resolveInside } from "../view/inside.ts";
import { isSystem } from "../view/system.ts";
import type { FileError } from "./errors.ts";

/** A sandbox as its program found it. */
export interface SandboxLayout extends Layout {
  readonly sandbox: Sandbox;
  readonly cwd: string;
}

const READ_ONLY_TOOL = 'This tool is "readOnly", so it can write only its data directories, HOME and TMPDIR.';

const NOT_REPLACED =
  "The sandbox cannot replace a file that is protected, or that was opened by itself. Add the file's folder, and a protected file too, to permissions.write.";

const SEPARATE_DISKS =
  "In the sandbox, each folder that was opened by itself or holds a protected path is like a disk of its own. A file cannot be renamed or linked across its edge. Copy it, or use mv, which does.";

/** The line that explains an error about a file, if the sandbox caused it. */
export function explainFileError(error: FileError, layout: SandboxLayout): string | undefined {
  const { sandbox, view } = layout;
  if (error.kind === "readOnly" && sandbox.readOnly) return READ_ONLY_TOOL;
  if (error.kind === "crossing") return SEPARATE_DISKS;
  for (const word of error.words) {
    const path = locate(word, layout);
    const line = path && explain(error, path, layout);
    if (line) return line;
  }
  // `sed -i` names only its temporary file.
  if (error.kind === "busy" && error.words.includes("rename")) return NOT_REPLACED;
  if (error.kind !== "readOnly" || view.accessAt(sandbox.workspace) !== "read") return undefined;
  return 'The workspace is read-only in the sandbox, since it holds the user\'s own files. To allow writing, add "." to permissions.write.';
}

/** The host's path for one that the program wrote, unless it is the sandbox's own. */
function locate(word: string, { view, cwd, home, user, own }: SandboxLayout): string | undefined {
  const written = word.startsWith("~/") ? join(home, word.slice(2)) : resolve(cwd, word);
  if (isInside(home, written) && written !== home) return resolveInside(view, join(user, relative(home, written)));
  return [home, own, "/proc", "/dev"].some((folder) => isInside(folder, written))
    ? undefined
    : resolveInside(view, written);
}

function explain(error: FileError, path: string, layout: SandboxLayout): string | undefined {
  const { sandbox, view } = layout;
  const access = view.accessAt(path);
  const name = nameOf(path, layout);
  const field = error.writing && !sandbox.readOnly ? "permissions.write" : "permissions.read";
  if (access === "hidden") {
    return `${name} is hidden in the sandbox, as a credential path. To allow it, add it to ${field}.`;
  }
  if (error.kind === "other") return undefined;
  if (access === "read") return explainReadOnly(error, path, layout);
  if (access !== "write") {
    if (error.kind === "busy" || path === "/" || isSystem(path)) return undefined;
    return `${name} is outside what the sandbox shows. If the tool needs it, add it to ${field}.`;
  }
  const holdsMount = [...view.entries.keys()].some((entry) => isInside(path, entry));
  if (error.kind !== "busy" || path === sandbox.workspace || !holdsMount) return undefined;
  return `${name} cannot be moved or replaced in the sandbox: it holds a protected path, or was opened by itself. Name that path, or this one's folder, in permissions.write.`;
}

function explainReadOnly({ kind, writing }: FileError, path: string, layout: SandboxLayout): string | undefined {
  const { sandbox, view } = layout;
  if (kind === "missing" || (kind === "denied" && (!writing || isSystem(path)))) return undefined;
  if (sandbox.readOnly) return READ_ONLY_TOOL;
  const mount = selfAndAncestors(path).find((folder) => view.entries.has(folder)) ?? "/";
  if (mount === sandbox.workspace) return undefined;
  if (mount === join(sandbox.workspace, ".venv") && !sandbox.paths.some((right) => right.path === mount)) {
    return "The workspace's .venv is read-only in the sandbox, since its Python cannot be shown there. Make it again outside, or add that Python's folder to permissions.read.";
  }
  const wanted = isInside(sandbox.workspace, mount) ? nameOf(mount, layout) : "it, or a folder that holds it,";
  return `${nameOf(path, layout)} is read-only in the sandbox. To allow writing, add ${wanted} to permissions.write.`;
}

/** As a manifest would write it. */
function nameOf(path: string, { sandbox: { workspace }, user }: SandboxLayout): string {
  if (isInside(workspace, path)) return JSON.stringify(relative(workspace, path) || ".");
  return isInside(user, path) ? `${JSON.stringify(join("~", relative(user, path)))} (${path})` : JSON.stringify(path);
}

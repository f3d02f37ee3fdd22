import { homedir } from "node:os";
import path from "node:path";
import { expandTilde, isInside, realLocation, selfAndAncestors, statOf } from "@crystal-tools/files";
import type { Fence } from "@crystal-tools/policy";
import { portablePath } from "../staging/settings.ts";

/** No mount can stop a program from adding a file here, which a shell or git would run later. */
const START_UP_FOLDERS = ["~", "~/.config/git", "~/.config/fish", "~/.local/bin"];

export interface Folders {
  readonly read: string[];
  readonly write: string[];
  /** Those that are named, and that nothing is given of. */
  readonly withheld: string[];
}

/**
 * What a server needs of the paths that its command and its settings name: a folder to work in, a file to read, and
 * the project that its own code lies in. `cwd` is where it starts.
 */
export function foldersNamed(words: readonly string[], isLocal: boolean, fence: Fence, cwd: string): Folders {
  const found = { read: new Set<string>(), write: new Set<string>(), withheld: new Set<string>() };
  const isGuarded = (file: string): boolean => {
    const judged = fence.judge(file);
    if ("invalid" in judged || judged.credential || judged.privileged) return true;
    return START_UP_FOLDERS.some((folder) => isInside(judged.path, realLocation(expandTilde(folder))));
  };
  let isCode = isLocal;
  for (const word of words.map((each) => each.replace(/^[\w-]+=/, ""))) {
    if (!/^(\/|~(\/|$)|\.\.(\/|$))/.test(word)) continue;
    const file = path.resolve(cwd, expandTilde(word));
    const stats = statOf(file);
    // A teammate's clone lies elsewhere, with its neighbours.
    const portable = (each: string): string =>
      word.startsWith("..") ? path.relative(fence.workspace, each) : portablePath(each, fence.workspace);
    // One that the server would make for itself. Elsewhere, such a word may be a URL's path.
    if (!stats && isInside(homedir(), file) && !isInside(fence.workspace, file)) found.withheld.add(portable(file));
    if (!(stats?.isDirectory() || stats?.isFile()) || isInside(fence.workspace, realLocation(file))) continue;
    const project = isCode && stats.isFile() ? projectOf(file) : undefined;
    if (isGuarded(file)) found.withheld.add(portable(file));
    else if (stats.isDirectory()) found.write.add(portable(file));
    else if (!/^\/(usr|s?bin)\//.test(file)) found.read.add(portable(project && !isGuarded(project) ? project : file));
    // An interpreter comes before its script.
    isCode &&= word === words[0];
  }
  return { read: [...found.read], write: [...found.write], withheld: [...found.withheld] };
}

/** The folder that holds a script's dependencies, if it has one. */
function projectOf(script: string): string | undefined {
  const outermost = /^.*?\/node_modules(?=\/)/.exec(script)?.[0];
  const isProject = (folder: string): boolean =>
    ["package.json", "pyproject.toml", "pyvenv.cfg"].some((name) => statOf(path.join(folder, name)));
  return outermost ?? selfAndAncestors(path.dirname(script)).slice(0, 3).find(isProject);
}

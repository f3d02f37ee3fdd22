import { basename, isAbsolute, join, normalize, sep } from "node:path";
import { codeOf, statIfPresent } from "@crystal-tools/files";
import { isFile, programAt } from "../program/find-program.ts";

/** `install` leaves this file in a set's `.venv`. The programs there then come before those on `PATH`. */
export const INSTALLED_MARK = "made-by-crystal-tools";

/** Where a command's words lead. It looks afresh each time, so a file added to the set needs no reload. */
export class CommandResolver {
  readonly directory: string;
  /** Remembered so that a script deleted from the set is missed, and the workspace's is not run in its place. */
  readonly #setFiles = new Set<string>();

  constructor(directory: string) {
    this.directory = directory;
  }

  /** An absolute path, or a bare name that the set does not have and that is left to `PATH`. */
  program(word: string): string {
    if (isAbsolute(word)) return programAt(word) ?? word;
    const path = join(this.directory, word);
    return programAt(path) ?? (isBareName(word) ? (this.#installed(word) ?? word) : path);
  }

  /** A later word. It becomes absolute if it starts with `./` and names a file of the set. */
  argument(word: string): string {
    if (!isDotted(word)) return word;
    if (this.hasFile(word)) this.#setFiles.add(word);
    const path = join(this.directory, word);
    return this.#setFiles.has(word) || (!leavesDirectory(word) && mayBeFile(path)) ? path : word;
  }

  hasFile(word: string): boolean {
    return !isAbsolute(word) && !leavesDirectory(word) && isFile(join(this.directory, word));
  }

  /** The absolute paths that a command names, or would name once a file is there. */
  files([program = "", ...rest]: readonly string[]): string[] {
    const inSet = (word: string): string =>
      isDotted(word) && !leavesDirectory(word) ? join(this.directory, word) : word;
    return [this.program(program), ...rest.map(inSet)].filter((word) => isAbsolute(word));
  }

  #installed(name: string): string | undefined {
    const environment = join(this.directory, ".venv");
    return isFile(join(environment, INSTALLED_MARK)) ? programAt(join(environment, "bin", name)) : undefined;
  }
}

/** What cannot be looked at may be the set's, so the workspace's file of that name must not be run in its place. */
function mayBeFile(path: string): boolean {
  try {
    return statIfPresent(path)?.isFile() ?? false;
  } catch (error) {
    return codeOf(error) !== "ENAMETOOLONG" && !path.includes("\0");
  }
}

export function isBareName(word: string): boolean {
  return basename(word) === word;
}

export function isDotted(word: string): boolean {
  return word.startsWith("./") || word.startsWith(`.${sep}`);
}

/** Judged by the text alone, because a link inside the set, such as `.venv/bin/python`, may rightly lead out of it. */
export function leavesDirectory(word: string): boolean {
  return !isAbsolute(word) && normalize(word).split(sep, 1)[0] === "..";
}

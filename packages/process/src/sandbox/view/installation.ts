import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** What a program in `PREFIX/bin` needs of `PREFIX`, which may also be somebody's project. */
const PARTS = ["bin", "sbin", "lib", "lib64", "libexec", "include", "share", "conf", "boot", "pyvenv.cfg"];
/** One of these shows that a prefix is all installation: conda, Homebrew, Go or a JDK. */
const MARKS = ["conda-meta", "Cellar", "go.env", "jmods"];

/**
 * The paths that programs in this real folder need, or nothing if the folder is not part of an installation.
 * `isShared` tells of folders that hold much else, such as `~/.local`.
 */
export function installationOf(folder: string, isShared: (folder: string) => boolean): string[] | undefined {
  const modules = /^.*?\/node_modules(?=\/|$)/.exec(folder)?.[0];
  if (modules) return [modules];
  const prefix = dirname(folder);
  // A version manager's shims run what it has installed beside them.
  if (basename(folder) === "shims" && !isShared(prefix)) return [prefix];
  if (!/^s?bin$/.test(basename(folder))) return undefined;
  // `pip install --user` keeps its packages in ~/.local/lib.
  if (isShared(prefix)) return basename(prefix) === ".local" ? [folder, join(prefix, "lib")] : [folder];
  if (MARKS.some((mark) => existsSync(join(prefix, mark)))) return [prefix];
  return PARTS.map((part) => join(prefix, part));
}

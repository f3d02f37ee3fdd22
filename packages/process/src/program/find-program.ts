import { accessSync, constants } from "node:fs";
import { delimiter, extname, isAbsolute, join } from "node:path";
import type { Environment } from "@crystal-tools/contract/runner";
import { statOf } from "@crystal-tools/files";
import { isWindows } from "../system.ts";

/**
 * Looks a bare name up in the absolute entries of `PATH`. The system's own search would follow the relative ones into
 * the workspace. A file that cannot be executed is the last resort, so that the error can name it.
 */
export function findOnPath(name: string, path: string): string | undefined {
  let unusable: string | undefined;
  for (const folder of path.split(delimiter)) {
    const file = isAbsolute(folder) ? programAt(join(folder, name)) : undefined;
    if (file && isExecutable(file)) return file;
    unusable ??= file;
  }
  return unusable;
}

/** The file that a path to a program means. On Windows the path may leave out the file's extension. @internal */
export function programAt(path: string): string | undefined {
  if (!isWindows) return isFile(path) ? path : undefined;
  const extended = (process.env.PATHEXT ?? ".COM;.EXE;.BAT;.CMD").split(";").map((extension) => path + extension);
  return (extname(path) ? [path, ...extended] : extended).find(isFile);
}

/** True for a regular file, or a link to one. @internal */
export function isFile(path: string): boolean {
  return statOf(path)?.isFile() ?? false;
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Windows spells the name `Path`, and only `process.env` itself ignores case. */
export function searchPathOf(env: Environment): string {
  return env.PATH ?? (isWindows ? env.Path : undefined) ?? "/usr/bin:/bin";
}

import { USE_A_PROCESS } from "../../../protocol.ts";
import { asBuffer, copyOfBytes } from "../bytes.ts";
import { ask } from "../host.ts";
import { abortError } from "./abort-error.ts";
import { Dirent, Stats, type StatsFacts } from "./file-entries.ts";

type Path = string | URL | Uint8Array;

interface Options {
  readonly encoding?: string | null;
  readonly flag?: string;
  readonly mode?: number | string;
  readonly recursive?: boolean;
  readonly force?: boolean;
  readonly withFileTypes?: boolean;
  readonly throwIfNoEntry?: boolean;
  readonly bigint?: boolean;
  readonly signal?: AbortSignal;
}

type Given = Options | string | null | undefined;

/** The synchronous form of each function of `node:fs`. The host decides what may be touched. */
export const operations: Record<string, (...args: never[]) => unknown> = {
  readFile(path: Path, given: Given) {
    const { encoding, flag } = optionsOf(given);
    // Such a flag creates the file, or empties it.
    if (flag && /^[aw].*\+$/.test(flag)) write(path, "", flag, {});
    const content = ask<string | Uint8Array>("readFile", textOf(path), encoding);
    return typeof content === "string" ? content : asBuffer(content);
  },
  writeFile: (path: Path, data: unknown, given: Given) => write(path, data, "w", optionsOf(given)),
  appendFile: (path: Path, data: unknown, given: Given) => write(path, data, "a", optionsOf(given)),
  readdir: (path: Path, given: Given) => readdir(textOf(path), optionsOf(given)),
  stat: (path: Path, given: Given) => stat("stat", textOf(path), optionsOf(given)),
  lstat: (path: Path, given: Given) => stat("lstat", textOf(path), optionsOf(given)),
  mkdir(path: Path, given: Given | number) {
    const { recursive, mode } = typeof given === "object" ? optionsOf(given) : { mode: given, recursive: false };
    return ask("mkdir", textOf(path), recursive, modeOf(mode));
  },
  rm: (path: Path, given: Given) => remove(textOf(path), optionsOf(given)),
  rmdir: (path: Path) => ask("rmdir", textOf(path)),
  unlink: (path: Path) => ask("unlink", textOf(path)),
  rename: (from: Path, to: Path) => ask("rename", textOf(from), textOf(to)),
  copyFile: (from: Path, to: Path, mode = 0) => ask("copyFile", textOf(from), textOf(to), mode),
  access: (path: Path, mode = 0) => ask("access", textOf(path), mode),
  realpath: (path: Path, given: Given) => encodeName(ask("realpath", textOf(path)), optionsOf(given).encoding),
};

function textOf(path: Path): string {
  if (typeof path === "string") return path;
  if (path instanceof Uint8Array) return asBuffer(path).toString();
  if (typeof path?.href === "string") return ask("pathOfUrl", path.href);
  const hint = typeof path === "number" ? ` An isolate has no file descriptors. ${USE_A_PROCESS}` : "";
  const message = `A path must be a string, a Buffer or a URL, not ${typeof path}.${hint}`;
  throw Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_TYPE" });
}

function optionsOf(given: Given): Options {
  if (typeof given === "string") return { encoding: given };
  if (given?.signal?.aborted) throw abortError(given.signal);
  return given ?? {};
}

function modeOf(mode: Options["mode"]): number | undefined {
  return typeof mode === "string" ? Number.parseInt(mode, 8) : mode;
}

function write(path: Path, data: unknown, usualFlag: string, { flag, encoding, mode }: Options): void {
  const content = typeof data === "string" ? data : copyOfBytes(data);
  ask("writeFile", textOf(path), content, flag || usualFlag, encoding ?? undefined, modeOf(mode));
}

function stat(service: "stat" | "lstat", path: string, { throwIfNoEntry, bigint }: Options): Stats | undefined {
  try {
    return new Stats(ask<StatsFacts>(service, path), bigint === true);
  } catch (error) {
    if (throwIfNoEntry === false && (hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR"))) return undefined;
    throw error;
  }
}

function entriesOf(folder: string): Dirent[] {
  return ask<[string, string][]>("readdir", folder).map(([name, kind]) => new Dirent(kind, name, folder));
}

function pathOf({ parentPath, name }: Dirent): string {
  return parentPath.endsWith("/") ? parentPath + name : `${parentPath}/${name}`;
}

/** A recursive listing names a folder that may not be read, and leaves out what is in it. */
function readdir(folder: string, { recursive, withFileTypes, encoding }: Options): (string | Buffer | Dirent)[] {
  const entries = entriesOf(folder);
  for (const entry of recursive ? entries : []) {
    try {
      if (entry.isDirectory()) for (const inner of entriesOf(pathOf(entry))) entries.push(inner);
    } catch (error) {
      if (!hasCode(error, "EACCES")) throw error;
    }
  }
  if (withFileTypes) return entries;
  return entries.map((entry) => encodeName(pathOf(entry).slice(folder.length).replace(/^\//, ""), encoding));
}

function encodeName(name: string, encoding: Options["encoding"]): string | Buffer {
  if (!encoding || /^utf-?8$/i.test(encoding)) return name;
  return encoding === "buffer" ? Buffer.from(name) : Buffer.from(name).toString(encoding as BufferEncoding);
}

/** Asks about everything before it removes anything, so that a refusal leaves the folder whole. */
function remove(given: string, { recursive, force }: Options): void {
  const path = ask<string>("mayRemove", given);
  const stats = stat("lstat", path, { throwIfNoEntry: !force });
  if (!stats) return;
  if (stats.isDirectory() && !recursive) {
    const message = `Path is a directory: rm returned EISDIR (is a directory) ${given}`;
    throw Object.assign(new Error(message), { code: "ERR_FS_EISDIR", path: given });
  }
  const doomed = [{ path, isFolder: stats.isDirectory() }];
  for (const item of doomed) {
    for (const entry of item.isFolder ? entriesOf(item.path) : []) {
      doomed.push({ path: ask("mayRemove", pathOf(entry)), isFolder: entry.isDirectory() });
    }
  }
  for (const item of doomed.reverse()) ask(item.isFolder ? "rmdir" : "unlink", item.path);
}

function hasCode(error: unknown, code: string): boolean {
  return (error as { code?: unknown }).code === code;
}

import fs from "node:fs";
import { refusal } from "./rights.ts";

// The plain parts of the file services, which know nothing of rights.

const { O_WRONLY, O_CREAT, O_TRUNC, O_APPEND, O_EXCL, O_NONBLOCK, O_NOFOLLOW } = fs.constants;
const KINDS = ["File", "Directory", "SymbolicLink", "FIFO", "Socket", "BlockDevice", "CharacterDevice"] as const;

/** Opens without waiting, since a pipe with nobody at its other end would block the host. */
export function withFile<T>(
  file: string,
  flags: number,
  mode: number | undefined,
  use: (fd: number, stats: fs.Stats) => T,
): T {
  const descriptor = fs.openSync(file, flags | O_NONBLOCK | O_NOFOLLOW, mode);
  try {
    const stats = fs.fstatSync(descriptor);
    refuseSpecial(stats, file);
    return use(descriptor, stats);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function refuseSpecial(stats: fs.Stats | undefined, file: string): void {
  if (stats && !stats.isFile() && !stats.isDirectory()) throw refusal("open", file, "it is not a regular file");
}

export function writeFlags(flag: string): number {
  if (flag === "r+") return O_WRONLY;
  const [, kind, exclusive] = /^([wa])s?(x)?\+?$/.exec(flag) ?? [];
  if (!kind) throw new TypeError(`"${flag}" is not a flag for writing. Use "w", "wx", "a", "ax" or "r+".`);
  return O_WRONLY | O_CREAT | (kind === "a" ? O_APPEND : O_TRUNC) | (exclusive ? O_EXCL : 0);
}

/** No set-user-id files. */
export function permissionBits(mode: number | undefined): number | undefined {
  return mode === undefined ? undefined : mode & 0o777;
}

export function kindOf(entry: fs.Stats | fs.Dirent): string | undefined {
  return KINDS.find((kind) => entry[`is${kind}`]());
}

export function describe(stats: fs.Stats): object {
  return { kind: kindOf(stats), fields: Object.fromEntries(Object.entries(stats)) };
}

export function fileError(code: string, fault: string, syscall: string, path: string): Error {
  return Object.assign(new Error(`${code}: ${fault}, ${syscall} '${path}'`), { code, syscall, path });
}

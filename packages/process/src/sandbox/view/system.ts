import { isInside } from "@crystal-tools/files";

/** What every program may read. `/opt` is not here, because projects live there too. */
export const SYSTEM_FOLDERS: readonly string[] = [
  "/usr",
  "/etc",
  "/bin",
  "/sbin",
  "/lib",
  "/lib32",
  "/lib64",
  "/nix/store",
  "/gnu/store",
  "/sys/devices/system/cpu",
];

export function isSystem(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => isInside(folder, path));
}

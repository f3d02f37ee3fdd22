import { readFileSync } from "node:fs";
import { encodePath, isAbsence, type Watch } from "@crystal-tools/files";

const MAX_BYTES = 16 * 2 ** 20;

/**
 * The text of one of git's small files, or "" if there is none. A project chooses these paths, so one may be a pipe or
 * a device, which has no text. Throws if the file is there and cannot be read.
 */
export function readRecord(file: string, watch: Watch): string {
  const stats = watch(file);
  if (!stats?.isFile()) return "";
  if (stats.size > MAX_BYTES) throw new Error(`${file} is over the limit of 16 MiB`);
  try {
    return readFileSync(encodePath(file), "utf8").trim();
  } catch (error) {
    if (isAbsence(error)) return "";
    throw error;
  }
}

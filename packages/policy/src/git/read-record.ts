import { readFileSync } from "node:fs";
import type { Watch } from "@crystal-tools/files";

const MAX_BYTES = 2 ** 20;

/** The text of one of git's small files, or "". A project chooses these paths, so one may be a pipe or a device. */
export function readRecord(file: string, watch: Watch): string {
  const stats = watch(file);
  if (!stats?.isFile() || stats.size > MAX_BYTES) return "";
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return "";
  }
}

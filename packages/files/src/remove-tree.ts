import { chmodSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";

/**
 * Removes a folder of ours, even one in which a tool has left read-only folders, as Go's module cache does.
 * @internal
 */
export function removeTree(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    unlock(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(path.join(folder, entry.name));
  }
}

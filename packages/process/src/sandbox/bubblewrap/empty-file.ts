import { existsSync } from "node:fs";
import { TemporaryFiles } from "../../supervision/temporary-files.ts";
import { atLastRelease } from "../../supervision/watchdog.ts";

let kept: { readonly files: TemporaryFiles; readonly path: string } | undefined;

/** An empty file in `folder`, to lay over hidden ones. Sandboxes get it read-only, so they can all share it. */
export function emptyFileIn(folder: string | undefined): string {
  // Some systems clear /dev/shm when the user logs out.
  if (kept && existsSync(kept.path)) return kept.path;
  remove();
  atLastRelease(remove);
  const files = new TemporaryFiles(folder);
  kept = { files, path: files.file("") };
  return kept.path;
}

function remove(): void {
  kept?.files.remove();
  kept = undefined;
}

import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { removeTree } from "@crystal-tools/files";

export interface Scratch {
  /** Holds the other two, and whatever else must not reach the real home. */
  readonly folder: string;
  readonly workspace: string;
  readonly globalData: string;
}

/** Does `work` in a temporary workspace that holds a test case's files. */
export async function withScratchWorkspace<T>(
  files: Readonly<Record<string, string>>,
  work: (scratch: Scratch) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "crystal-test-")));
  const workspace = path.join(folder, "workspace");
  try {
    mkdirSync(workspace);
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(workspace, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    return await work({ folder, workspace, globalData: path.join(folder, "data") });
  } finally {
    removeTree(folder);
  }
}

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { HostError } from "@crystal-tools/host";

/** Text by relative path. */
export type Files = Readonly<Record<string, string>>;

export interface Starter {
  /** The file to edit first. */
  readonly entry: string;
  readonly files: Files;
}

/** Makes a folder that was not there, with all of its files or none. */
export function writeNewFolder(folder: string, files: Files): void {
  let made = false;
  try {
    mkdirSync(path.dirname(folder), { recursive: true });
    // Not recursive, so that it fails if anything has the name, even a moment after a check would have passed.
    mkdirSync(folder);
    made = true;
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(folder, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  } catch (cause) {
    if (made) rmSync(folder, { recursive: true, force: true });
    const { code, path: subject, message } = cause as NodeJS.ErrnoException;
    const why = code === "EEXIST" && subject === folder ? "It already exists. Choose another name." : message;
    throw new HostError("not-changed", `Cannot make ${folder}: ${why}`, { cause });
  }
}

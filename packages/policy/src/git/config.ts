import { homedir } from "node:os";
import path from "node:path";
import type { Watch } from "@crystal-tools/files";
import { expandTilde, isDenial, locationFrom, parseGitConfig, realLocation, userGitFiles } from "@crystal-tools/files";
import { readRecord } from "./read-record.ts";

const MAX_FILES = 1000;

export interface GitConfig {
  /** Every value that each setting is given, by a name such as `core.hookspath`: in lower case, with no subsection. */
  readonly values: ReadonlyMap<string, readonly string[]>;
  /** The files that were given, and then those that they include, present or not. Each may be a link. */
  readonly files: readonly string[];
}

/** Reads these files and all that they include, whatever the condition of an `includeIf`. */
export function readConfig(files: readonly string[], watch: Watch, read: typeof readRecord = readRecord): GitConfig {
  const values = new Map<string, string[]>();
  const pending = new Set(files);
  for (const file of pending) {
    if (pending.size > MAX_FILES) throw new Error(`${files[0]} includes more than 1,000 files`);
    for (const { name, value = "" } of parseGitConfig(read(file, watch))) {
      if (!values.has(name)) values.set(name, []);
      values.get(name)?.push(value);
      if (/^include(if)?\.path$/.test(name)) {
        pending.add(locationFrom(realLocation(path.dirname(file)), expandTilde(value), { follow: false }));
      }
    }
  }
  return { values, files: [...pending] };
}

/** The settings that apply to every repository of this user. A file that the user may not read, git cannot either. */
export function readUserConfig(watch: Watch): GitConfig {
  return readConfig(userConfigFiles(), watch, (file) => {
    try {
      return readRecord(file, watch);
    } catch (error) {
      if (isDenial(error)) return "";
      throw error;
    }
  });
}

export function userConfigFiles(): string[] {
  const files = [process.env.GIT_CONFIG_SYSTEM || "/etc/gitconfig", ...userGitFiles(process.env, homedir()).configs];
  return files.map((file) => path.resolve(file));
}

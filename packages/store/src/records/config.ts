import path from "node:path";
import type { JsonValue, Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { type Config, editJson, MAX_JSON_BYTES, parseConfig } from "@crystal-tools/manifest";
import { updateFile } from "../files/update-file.ts";
import { errorFromNotes } from "../notes.ts";

export interface LoadedConfig {
  readonly config: Config;
  readonly notes: readonly Note[];
}

/** @internal */
export function configFile(home: string): string {
  return path.join(home, "config.json");
}

/** Throws if the file is there and cannot be read. @internal */
export function readConfig(home: string): LoadedConfig {
  const file = configFile(home);
  const read = readBounded(file, MAX_JSON_BYTES);
  if (read.kind === "refused") {
    throw errorFromNotes("unreadable-config", [{ level: "error", code: "unreadable", message: read.reason, file }]);
  }
  return parse(file, read.kind === "content" ? read.content : "{}");
}

/** Sets one of our settings, or removes it. The rest of the file may be another program's, and stays. @internal */
export function writeSetting(home: string, keys: readonly string[], value: JsonValue | undefined): Promise<void> {
  const file = configFile(home);
  return updateFile(file, { maxBytes: MAX_JSON_BYTES }, (content) => {
    if (content) parse(file, content);
    else if (value === undefined) return undefined;
    const edited = editJson(content ?? "{}\n", keys, value);
    if ("error" in edited) throw new Error(edited.error);
    return edited.content;
  });
}

function parse(file: string, content: Uint8Array | string): LoadedConfig {
  const notes: Note[] = [];
  const config = parseConfig(content, { file, report: (note) => notes.push(note) });
  if (!config) throw errorFromNotes("unreadable-config", notes);
  return { config, notes };
}

import { homedir } from "node:os";
import path from "node:path";
import type { Watch } from "@crystal-tools/files";
import { expandTilde } from "@crystal-tools/files";
import { readRecord } from "./read-record.ts";

/** A section's header, a setting with its value, or a comment. */
const TOKEN = /\[([\w.-]+)(?:\s+"(?:\\.|[^"\\\n])*")?\]|([a-z][\w-]*)[ \t]*(?:=((?:\\\r?\n|\\.|[^\\\n])*))?|[#;].*/gi;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", b: "\b", "\n": "", "\r\n": "" };
const MAX_FILES = 50;

/** Every value that each setting is given, by a name such as `core.hookspath`: in lower case, with no subsection. */
export type GitConfig = ReadonlyMap<string, readonly string[]>;

/** Reads these files and all that they include, whatever the condition of an `includeIf`. */
export function readConfig(files: readonly string[], watch: Watch): GitConfig {
  const config = new Map<string, string[]>();
  const pending = new Set(files);
  for (const file of pending) {
    let section = "";
    for (const [, header, key, written = ""] of readRecord(file, watch).matchAll(TOKEN)) {
      section = header ?? section;
      if (key === undefined) continue;
      const [name, value] = [`${section}.${key}`.toLowerCase(), unquote(written)];
      if (!config.has(name)) config.set(name, []);
      config.get(name)?.push(value);
      if (/^include(if)?\.path$/.test(name) && pending.size < MAX_FILES) {
        pending.add(path.resolve(path.dirname(file), expandTilde(value)));
      }
    }
  }
  return config;
}

/** The files that apply to every repository of this user. */
export function userConfigFiles(): string[] {
  const { GIT_CONFIG_SYSTEM, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  const own = [
    path.join(XDG_CONFIG_HOME || path.join(homedir(), ".config"), "git", "config"),
    expandTilde("~/.gitconfig"),
  ];
  return [GIT_CONFIG_SYSTEM || "/etc/gitconfig", ...(GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : own)];
}

function unquote(written: string): string {
  const beforeComment = /^(?:\\[\s\S]|"(?:\\[\s\S]|[^"\\])*"|[^#;"\\])*/.exec(written)?.[0] ?? "";
  return beforeComment
    .trim()
    .replace(/\\(\r\n|[\s\S])|"/g, (_, escaped: string | undefined) => (escaped ? (ESCAPES[escaped] ?? escaped) : ""));
}

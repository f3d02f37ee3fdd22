import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Environment } from "@crystal-tools/contract/runner";
import {
  type GitSetting,
  isAbsence,
  isDenial,
  locationFrom,
  parseGitConfig,
  realLocation,
  userGitFiles,
  type Watch,
  whileUnchanged,
} from "@crystal-tools/files";
import { userFolder } from "../user-folder.ts";
import { mayEnterSandbox, withoutUser } from "./setting-filter.ts";

const MAX_FILES = 1000;
/** What git silently goes on without, if it cannot read it. */
const NAMES_A_PATH = new Set([
  "core.attributesfile",
  "core.excludesfile",
  "core.hookspath",
  "commit.template",
  "init.templatedir",
  "http.sslcainfo",
  "mailmap.file",
]);

/** The user's global settings, as a sandbox gets them. */
export interface UserSettings {
  /**
   * Each config file by a new name, `config` first. They include one another as the user's do, so that git judges each
   * `includeIf` in the repository at hand.
   */
  readonly configs: ReadonlyMap<string, readonly GitSetting[]>;
  /** The text of each ignore file, by the value of `core.excludesFile`. */
  readonly ignores: ReadonlyMap<string, string>;
  /** The files and folders that they name. */
  readonly paths: readonly { readonly path: string; readonly holdsPrograms: boolean }[];
}

const readers = new Map<string, () => UserSettings>();

/** Throws if they cannot be read, since a commit must not go without a hook or a signature. */
export function userSettings(env: Environment): UserSettings {
  const user = userFolder(env);
  const { configs, folder } = userGitFiles(env, user);
  const key = [user, folder, ...configs].join("\0");
  const read = readers.get(key) ?? whileUnchanged((watch) => readSettings(configs, folder, user, watch));
  readers.set(key, read);
  return read();
}

function readSettings(roots: readonly string[], folder: string, user: string, watch: Watch): UserSettings {
  const configs = new Map<string, GitSetting[]>([["config", []]]);
  const names = new Map<string, string>();
  const ignores = new Map<string, string>();
  const paths = new Map<string, boolean>();
  const expand = (written: string): string => written.replace(/^~(?=\/|$)/, () => user);

  function translate(setting: GitSetting, file: string): GitSetting[] {
    const { name, subsection, value = "" } = setting;
    if (name === "include.path" || name === "includeif.path") {
      const included = locationFrom(realLocation(dirname(file)), expand(value), { follow: false });
      const condition = subsection && conditionOf(subsection, file, user);
      return [{ name, subsection: condition, value: include(included) }];
    }
    if (!mayEnterSandbox(setting)) return [];
    const path = expand(value);
    if (!NAMES_A_PATH.has(name)) return [setting];
    if (isAbsolute(path)) paths.set(path, name === "core.hookspath");
    if (name === "core.excludesfile") ignores.set(path, isAbsolute(path) ? textOf(path, watch) : "");
    return [{ ...setting, value: path }];
  }

  const settingsIn = (file: string): GitSetting[] =>
    parseGitConfig(textOf(file, watch)).flatMap((setting) => translate(setting, file));

  function include(file: string): string {
    const known = names.get(file);
    if (known) return known;
    if (names.size === MAX_FILES) throw new Error(`git's settings include more than 1,000 files, such as ${file}`);
    const name = `included-${names.size}`;
    names.set(file, name);
    configs.set(name, settingsIn(file));
    return name;
  }

  // Git would look for these under the sandbox's own HOME.
  const defaults = [
    { name: "core.excludesfile", value: join(folder, "ignore") },
    ...(textOf(join(folder, "attributes"), watch)
      ? [{ name: "core.attributesfile", value: join(folder, "attributes") }]
      : []),
  ];
  configs.set("config", [
    ...defaults.flatMap((setting) => translate(setting, folder)),
    ...roots.flatMap((file) => settingsIn(file)),
  ]);
  return { configs, ignores, paths: Array.from(paths, ([path, holdsPrograms]) => ({ path, holdsPrograms })) };
}

/** The same condition, for a file in another folder and under another `HOME`. */
function conditionOf(condition: string, file: string, user: string): string {
  return withoutUser(condition).replace(/(?<=^gitdir(?:\/i)?:)[~.](?=\/)/, (start) =>
    (start === "~" ? realLocation(user) : dirname(realLocation(file))).replace(/[\\*?[]/g, "\\$&"),
  );
}

/** A file that the user may not read, git cannot either. */
function textOf(file: string, watch: Watch): string {
  try {
    return watch(file)?.isFile() ? readFileSync(file, "utf8").replace(/^\ufeff/, "") : "";
  } catch (error) {
    if (isAbsence(error) || isDenial(error)) return "";
    throw error;
  }
}

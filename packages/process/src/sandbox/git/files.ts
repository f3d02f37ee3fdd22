import { fstatSync, readFileSync } from "node:fs";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { encodePath, formatGitConfig, type GitSetting, isAbsence, isDenial, nearestIn } from "@crystal-tools/files";
import { isLinux } from "../../system.ts";
import { pinPath } from "../pin.ts";
import type { Launch } from "../program.ts";
import { userSettings } from "./user-settings.ts";

const MAX_IGNORE_BYTES = 16 * 2 ** 20;
/** These are there only if a permission opens them, and then git has all that they hold. */
const OPENED: readonly GitSetting[] = ["~/.config/git/config", "~/.gitconfig"].map((value) => ({
  name: "include.path",
  value,
}));
const SYSTEM: GitSetting = { name: "include.path", value: "/etc/gitconfig" };

/**
 * The files to put in `folder`, by name, that give git the user's settings and have it pass over what is hidden. `env`
 * is the program's environment with the variables that lead git to them.
 */
export function gitFiles(
  launch: Launch,
  sandbox: Sandbox,
  folder: string,
): { files: Map<string, string | Buffer>; env: Environment } {
  const { configs, ignores } = userSettings(launch.baseEnv);
  const files = new Map<string, string | Buffer>();
  const hidden = ["**/.crystal/data/", ...(sandbox.git?.ignored ?? []).map(patternFor)].join("\n");
  const ignoreFiles = new Map<string, string>();
  function ignoring(text: string): string {
    const name = ignoreFiles.get(text) ?? `ignore-${ignoreFiles.size}`;
    ignoreFiles.set(text, name);
    files.set(name, encodePath(`${text}\n${hidden}\n`));
    return `${folder}/${name}`;
  }
  const withHidden = (setting: GitSetting): GitSetting =>
    setting.name === "core.excludesfile"
      ? { ...setting, value: ignoring(ignores.get(setting.value ?? "") ?? "") }
      : setting;

  // In a home that is kept, what `git config --global` writes must last.
  const [variable, before] = sandbox.keptHome ? ["GIT_CONFIG_SYSTEM", [SYSTEM]] : ["GIT_CONFIG_GLOBAL", OPENED];
  for (const [name, settings] of configs) {
    files.set(name, formatGitConfig([...(name === "config" ? before : []), ...settings.map(withHidden)]));
  }
  const env: Record<string, string | undefined> = { [variable]: `${folder}/config`, ...launch.env };

  // Where other settings would win over these, a variable wins over them. On macOS git cannot read a hidden file.
  const own = sandbox.git?.excludesFile;
  if (isLinux && (own !== undefined || env.GIT_CONFIG_GLOBAL !== `${folder}/config`)) {
    const count = Number(env.GIT_CONFIG_COUNT) || 0;
    const ownText = own && shownText(own, sandbox);
    if (ownText === undefined) {
      for (const [name, settings] of configs) {
        files.set(`${name}-ignores`, formatGitConfig(settings.flatMap(onlyIgnores).map(withHidden)));
      }
    }
    [env[`GIT_CONFIG_KEY_${count}`], env[`GIT_CONFIG_VALUE_${count}`]] =
      ownText === undefined ? ["include.path", `${folder}/config-ignores`] : ["core.excludesFile", ignoring(ownText)];
    env.GIT_CONFIG_COUNT = String(count + 1);
  }
  return { files, env };
}

/** The includes stay, since which ignore file holds may depend on an `includeIf`. */
function onlyIgnores(setting: GitSetting): GitSetting[] {
  if (setting.name.startsWith("include")) return [{ ...setting, value: `${setting.value}-ignores` }];
  return setting.name === "core.excludesfile" ? [setting] : [];
}

function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`;
}

/** A program may have written the repository's settings, so they can name only what it can read anyway. */
function shownText(file: string, { paths }: Sandbox): string | undefined {
  const access = nearestIn(new Map(paths.map((right) => [right.path, right.access])), file);
  if (access !== "read" && access !== "write") return undefined;
  using cleanup = new DisposableStack();
  try {
    const fd = pinPath(file, cleanup);
    const stats = fstatSync(fd);
    return stats.isFile() && stats.size <= MAX_IGNORE_BYTES ? readFileSync(`/proc/self/fd/${fd}`, "utf8") : "";
  } catch (error) {
    if (isAbsence(error) || isDenial(error)) return "";
    throw error;
  }
}

import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { findOnPath } from "../program/find-program.ts";
import { printedBy } from "../supervision/printed-by.ts";
import { helperPath } from "./helper.ts";
import { userFolder } from "./view/version-managers.ts";

interface Answer {
  readonly variables: Environment;
  /** The files that git read or would read, and how they were then. */
  readonly files: readonly string[];
  readonly stamp: string;
}

const answers = new Map<string, Answer>();

/** Variables that give git the user's name and address, and no more of their settings, which can hold tokens. */
export async function gitAuthor(env: Environment, sandbox: Sandbox): Promise<Environment> {
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = env;
  const HOME = userFolder(env);
  const own = GIT_CONFIG_GLOBAL
    ? [GIT_CONFIG_GLOBAL]
    : [join(HOME, ".gitconfig"), join(XDG_CONFIG_HOME || join(HOME, ".config"), "git/config")];
  const cwd = sandbox.workspace;
  const key = [cwd, ...own].join("\0");
  const last = answers.get(key);
  if (last && last.stamp === stampOf(last.files)) return last.variables;
  if (stampOf(own) === stampOf([])) return {};

  const git = findOnPath("git", helperPath(env, sandbox));
  const place = { cwd, env: { HOME, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } };
  const listing = git && (await printedBy(git, ["config", "--list", "--show-origin", "-z"], place));
  if (listing === undefined) return {};
  const settings = Array.from(listing.matchAll(/file:([^\0]*)\0([^\n\0]*)\n?([^\0]*)\0/g));
  const files = [
    ...new Set([...own, join(cwd, ".git/config"), ...settings.map(([, file = ""]) => resolve(cwd, file))]),
  ];
  const author = new Map(
    settings.flatMap(([, , name = "", value]) => (/^user\.(name|email)$/.test(name) ? [[name, value]] : [])),
  );
  const variables = asVariables(author);
  answers.set(key, { variables, files, stamp: stampOf(files) });
  return variables;
}

/** Unlike `GIT_AUTHOR_NAME`, these give way to `git -c`, and `git config` shows them. */
function asVariables(settings: ReadonlyMap<string, string | undefined>): Environment {
  if (settings.size === 0) return {};
  const pairs = [...settings].flatMap(([name, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, name],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { GIT_CONFIG_COUNT: String(settings.size), ...Object.fromEntries(pairs) };
}

function stampOf(files: readonly string[]): string {
  return files.map(stampOfFile).join("");
}

function stampOfFile(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino}:${stats.size}:${stats.ctimeMs} ` : "";
  } catch {
    return "";
  }
}

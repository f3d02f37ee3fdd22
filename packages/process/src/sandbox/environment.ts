import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import type { Launch } from "./program.ts";
import { userFolder } from "./user-folder.ts";
import { CERTIFICATE_VARIABLES } from "./view/certificates.ts";
import { versionManagerRoots } from "./view/version-managers.ts";

/** The host's variables that every sandbox gets: the locale, git's author, and a version manager's choice. */
const PASSED =
  /^(PATH|LANG|LANGUAGE|LC_[A-Z]+|TZ|TERM|USER|GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)|(PYENV|RBENV|NODENV)_VERSION|RUSTUP_TOOLCHAIN)$/;

/** A sandboxed program's variables. The back end adds `HOME`, `TMPDIR` and those of the proxy. */
export function environmentFor({ baseEnv, env }: Launch, sandbox: Sandbox): Environment {
  const names = [
    ...Object.keys(baseEnv).filter((name) => PASSED.test(name)),
    ...CERTIFICATE_VARIABLES,
    ...sandbox.variables,
  ];
  const userBase = join(userFolder(baseEnv), ".local");
  return {
    ...versionManagerRoots(baseEnv),
    ...(existsSync(join(userBase, "lib")) && { PYTHONUSERBASE: userBase }),
    ...Object.fromEntries(names.flatMap((name) => (baseEnv[name] === undefined ? [] : [[name, baseEnv[name]]]))),
    ...env,
  };
}

export function definedIn(env: Environment): [name: string, value: string][] {
  return Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import type { Environment } from "@crystal-tools/contract/runner";
import { userFolder } from "../user-folder.ts";

/** The variable that names each root, and its default below the user's folder. A root holds only toolchains. */
const ROOTS: Readonly<Record<string, string | undefined>> = {
  ASDF_DATA_DIR: ".asdf",
  GOROOT: undefined,
  JAVA_HOME: undefined,
  MISE_DATA_DIR: ".local/share/mise",
  NODENV_ROOT: ".nodenv",
  NVM_DIR: ".nvm",
  PYENV_ROOT: ".pyenv",
  RBENV_ROOT: ".rbenv",
  RUSTUP_HOME: ".rustup",
  UV_PYTHON_INSTALL_DIR: ".local/share/uv/python",
  VOLTA_HOME: ".volta",
};

/** The roots that this user has, by variable. Their programs look under `HOME` otherwise, which a sandbox replaces. */
export function versionManagerRoots(env: Environment): Record<string, string> {
  const roots: Record<string, string> = {};
  for (const [variable, usual] of Object.entries(ROOTS)) {
    const root = env[variable] || (usual && join(userFolder(env), usual));
    if (root && isAbsolute(root) && existsSync(root)) roots[variable] = root;
  }
  return roots;
}

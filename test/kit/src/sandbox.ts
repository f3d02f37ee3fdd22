import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** What the sandbox's tests run, each with its package on conda-forge. */
export const SANDBOX_PROGRAMS: Readonly<Record<string, string>> = {
  bwrap: "bubblewrap",
  socat: "socat",
  rg: "ripgrep",
  jq: "jq",
  sqlite3: "sqlite",
  curl: "curl",
  wget: "wget",
  git: "git",
  gh: "gh",
  openssl: "openssl",
  python3: "python",
};

export function isInstalled(program: string): boolean {
  return (process.env.PATH ?? "").split(path.delimiter).some((folder) => fs.existsSync(path.join(folder, program)));
}

/** This asks bubblewrap itself, since a fault of ours must fail the sandbox's tests and not skip them. */
export function whyNoSandbox(): string | undefined {
  if (process.platform !== "linux") return "they need Linux";
  const missing = Object.keys(SANDBOX_PROGRAMS).filter((program) => !isInstalled(program));
  if (missing.length > 0) return `they need ${missing.join(", ")}`;
  const args = ["--unshare-all", "--unshare-user", "--ro-bind", "/", "/", "--proc", "/proc", "true"];
  const { status, stderr } = spawnSync("bwrap", args, { encoding: "utf8" });
  return status === 0 ? undefined : `bubblewrap cannot start here (${stderr?.split("\n", 1)[0]})`;
}

/** Whether this machine can run the sandbox's tests: `describe.skipIf(!hasSandbox)`. */
export const hasSandbox: boolean = whyNoSandbox() === undefined;

import type { ChildProcess, StdioOptions } from "node:child_process";

export const isWindows: boolean = process.platform === "win32";

/** Loaded on first use, so that listing tools never pays for it. */
export function childProcess(): typeof import("node:child_process") {
  return process.getBuiltinModule("node:child_process");
}

/** Starts one of our own scripts in a session of its own. It holds no folder, secret or terminal of the host's. */
export function spawnScript(script: string, stdio: StdioOptions): ChildProcess {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
  return childProcess().spawn("/bin/sh", ["-c", script], { stdio, env, cwd: "/", detached: true });
}

/** For an `error` event that changes nothing. Without a listener it would end the host. */
export function ignore(): void {}

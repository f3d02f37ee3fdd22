import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { delimiter } from "node:path";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { findOnPath, searchPathOf } from "../program/find-program.ts";
import type { Command } from "../supervision/spawn.ts";
import { type SupervisedProcess, supervise } from "../supervision/supervise.ts";
import { SandboxUnavailable } from "./unavailable.ts";
import { untrustedIn } from "./view/trust.ts";

/** Where these programs are installed, for a host that was started with a bare `PATH`. */
const USUAL_FOLDERS = ["/usr/local/bin", "/usr/bin", "/bin", "/opt/homebrew/bin"];

/** The `PATH` for our own helpers. They run unconfined, so none may come from a project's `node_modules/.bin`. */
export function helperPath(env: Environment, sandbox: Sandbox): string {
  const folders = searchPathOf(env).split(delimiter);
  const isUntrusted = untrustedIn(sandbox);
  const trusted = folders.filter((folder) => folder.startsWith("/") && !isUntrusted(folder));
  return [...trusted, ...USUAL_FOLDERS].join(delimiter);
}

export function requireHelper(name: string, env: Environment, sandbox: Sandbox): string {
  const found = findOnPath(name, helperPath(env, sandbox));
  if (!found) throw new SandboxUnavailable(`${name} was not found on PATH`);
  return found;
}

/** Starts a back end's own program. Each of the `leaked` descriptors is the null device there. */
export async function startHelper(command: Command, leaked: readonly number[]): Promise<SupervisedProcess> {
  if (leaked.length === 0) return supervise(command);
  using cleanup = new DisposableStack();
  const stdio = [...command.stdio];
  const nothing = cleanup.adopt(openSync(devNull, "r"), closeSync);
  for (const fd of leaked) stdio[fd] = nothing;
  return await supervise({ ...command, stdio: Array.from(stdio, (entry) => entry ?? "ignore") });
}

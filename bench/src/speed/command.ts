import { execFileSync, spawnSync } from "node:child_process";
import { CLI } from "../programs.ts";
import type { Scratch } from "../scratch.ts";
import type { Sample } from "./measure.ts";

/** Times Node from start to exit. What it prints must include `expected`. */
export function nodeRun(
  args: readonly string[],
  { env, workspace }: Pick<Scratch, "env" | "workspace">,
  expected = "",
): Sample {
  return async () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: workspace, env, maxBuffer: Infinity });
    const cost = performance.now() - start;
    if (status !== 0 || !stdout.includes(expected)) throw new Error(`node ${args.join(" ")} failed. ${String(stderr)}`);
    return cost;
  };
}

/** Runs a command that sets a row up, and gives what it prints. */
export function runCli(args: readonly string[], { env, workspace }: Pick<Scratch, "env" | "workspace">): string {
  return execFileSync(process.execPath, [CLI, ...args], { cwd: workspace, env, encoding: "utf8", stdio: "pipe" });
}

export function addToken(scratch: Scratch, name = "bench"): string {
  return (JSON.parse(runCli(["tokens", "add", name, "--format", "json"], scratch)) as { token: string }).token;
}

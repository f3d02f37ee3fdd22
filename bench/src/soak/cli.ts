import { execa } from "execa";
import { CLI } from "../programs.ts";
import type { Scratch } from "../scratch.ts";

/** Runs a command of the built CLI in the scratch folders, and gives what it printed. */
export async function runCli({ env, workspace }: Scratch, ...args: string[]): Promise<string> {
  return (await execa(process.execPath, [CLI, ...args], { cwd: workspace, env, extendEnv: false, stdin: "ignore" }))
    .stdout;
}

import { spawn } from "node:child_process";
import path from "node:path";
import { onTestFinished } from "vitest";
import type { World } from "./world.ts";

/** The built entry point. `scripts/env` rebuilds it when it is stale. */
export const BIN = path.resolve(import.meta.dirname, "../../../apps/cli/bin/crystal-tools.js");

/** For a process that runs our TypeScript source. Without it, Node strips the types of every file at each start. */
export const COMPILE_CACHE = { NODE_COMPILE_CACHE: path.resolve(import.meta.dirname, "../node_modules/.cache") };

export interface CliOptions {
  /** Added to the world's environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  /** The world's workspace by default. */
  cwd?: string;
  input?: string | Uint8Array;
}

export interface Finished {
  code: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
}

/** An environment that leads a process to the world's folders, and holds nothing else of ours but `PATH`. */
export function environmentOf(w: World, more: CliOptions["env"] = {}) {
  const all = { PATH: process.env.PATH, HOME: w.user, TMPDIR: w.temp, LANG: "C.UTF-8", ...more };
  return Object.fromEntries(Object.entries(all).filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** Drives the built CLI inside a world, through pipes. What still runs when the test ends is killed. */
export function cliIn(w: World) {
  /** Leaves stdin open. `output` fills as the CLI prints. */
  function start(args: string[], { env, cwd = w.workspace }: CliOptions = {}) {
    const child = spawn(process.execPath, [BIN, ...args], { cwd, env: environmentOf(w, env) });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (chunk: string) => (output[name] += chunk));
    }
    // The CLI may exit without reading its input.
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    const done = new Promise<Finished>((resolve, reject) => {
      child.on("error", reject).on("close", (code, signal) => resolve({ code, signal, ...output }));
    });
    return { child, output, done };
  }

  function run(args: string[], options: CliOptions = {}) {
    const { child, done } = start(args, options);
    child.stdin.end(options.input);
    return done;
  }

  /** Runs with `--format json`, and gives the exit status and the parsed document. */
  async function json(args: string[], options?: CliOptions): Promise<Finished & { document: any }> {
    const finished = await run(["--format", "json", ...args], options);
    try {
      return { ...finished, document: JSON.parse(finished.stdout) };
    } catch (cause) {
      throw new Error(`${args.join(" ")} printed no JSON:\n${finished.stdout}${finished.stderr}`, { cause });
    }
  }

  return { start, run, json };
}

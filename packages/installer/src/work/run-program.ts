import { addAbortListener } from "node:events";
import { delimiter, isAbsolute } from "node:path";
import { text } from "node:stream/consumers";
import type { Environment, Sandbox } from "@crystal-tools/contract/runner";
import { resolveProgram, startProcess, whyUnrunnable } from "@crystal-tools/process";
import { failure, isDiskFull, type Job } from "./job.ts";

const HOW_TO_GET = {
  npm: "It comes with Node.js.",
  git: "Install it with your system's package manager.",
  uv: 'Install it with "pipx install uv" or "brew install uv", or see https://docs.astral.sh/uv/',
};

const QUOTED_LINES = 15;
/** What npm always adds, and a stack's frames. */
const NOISE = /^(npm warn|code E\w+$|A complete log|Note that you can also|tarball, folder,)|^\s+at .*:\d+\)?$/;

export interface Run {
  readonly program: keyof typeof HOW_TO_GET;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env?: Environment;
  readonly sandbox?: Sandbox;
  /** What it is for. It completes "Cannot ...". */
  readonly purpose: string;
  /** What to do about a failure that printed this. */
  readonly advise?: (stderr: string) => string | undefined;
}

/** Runs npm, uv or git, and gives its stdout. A failure is an error that quotes the end of its stderr. */
export async function runProgram(job: Job, run: Run): Promise<string> {
  const { program, args, cwd, sandbox, purpose } = run;
  job.signal.throwIfAborted();
  // A relative entry would find a program among the files that were fetched.
  const PATH = job.env.PATH?.split(delimiter).filter(isAbsolute).join(delimiter);
  const context = { workspaceRoot: cwd, env: { ...job.env, PATH } };
  if (whyUnrunnable({ program }, context)) {
    throw failure(`Cannot ${purpose}: that takes ${program}, which is not on PATH.`, HOW_TO_GET[program]);
  }

  const resolved = resolveProgram({ program, args, env: { NO_COLOR: "1", ...run.env } }, context);
  const directory = sandbox?.workspace;
  const running = await startProcess({ ...resolved, sandbox, directory, stdio: ["ignore", "pipe", "pipe"] });
  using _ = addAbortListener(job.signal, () => void running.terminate());
  const { stdout: out, stderr: err } = running.child;
  const [stdout, stderr, { code }] = await Promise.all([out ? text(out) : "", err ? text(err) : "", running.exited]);
  job.signal.throwIfAborted();
  // When npm cannot unpack a file, it only warns.
  if (isDiskFull(stderr)) throw failure(`Cannot ${purpose}: no space left on device.`);
  if (code === 0) return stdout;
  throw failure(`Cannot ${purpose}. ${program} says:`, quote(stderr || stdout), run.advise?.(stderr) ?? "");
}

/** The end of what a program printed, indented, and with no password from a URL. */
export function quote(printed: string): string {
  return printed
    .replace(/(?<=:\/\/)[^/\s]*@/g, "")
    .split("\n")
    .map((line) => line.replace(/^npm error ?(404 *)?/, "").trimEnd())
    .filter((line) => line.trim() && !NOISE.test(line))
    .slice(-QUOTED_LINES)
    .map((line) => `  ${line.slice(0, 400)}`)
    .join("\n");
}

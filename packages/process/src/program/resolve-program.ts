import { realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, resolve } from "node:path";
import { type Environment, environmentOf } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { findOnPath, isFile, searchPathOf } from "./find-program.ts";
import { whyNotProgram } from "./start-failure.ts";

/** A program as a manifest describes it. */
export interface Program {
  /** An absolute path, or a bare name to look up in `workspacePath` and then the absolute entries of `PATH`. */
  readonly program: string;
  readonly args: readonly string[];
  /** Added to the host's environment. `undefined` takes a variable out. */
  readonly env?: Environment;
  /** A folder of the workspace, relative to it. By default, the workspace itself. */
  readonly cwd?: string;
  /** Folders of the workspace, relative to it, for the front of `PATH`. */
  readonly workspacePath?: readonly string[];
}

/** What a call's context and a set's have in common. */
export interface ProgramContext {
  readonly workspaceRoot: string;
  readonly env?: Environment;
}

/** With `stdio` added, these are the options of `startProcess`. */
export interface ResolvedProgram {
  readonly program: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
  readonly baseEnv: Environment;
}

const NOT_ON_PATH = "it was not found on PATH";

/** Finds a program, its working directory and its variables, by the disk as it is now. Throws a message for the model. */
export function resolveProgram(declared: Program, context: ProgramContext): ResolvedProgram {
  const baseEnv = environmentOf(context);
  const PATH = searchPath(declared, context);
  const program = requireProgram(declared.program, PATH);
  // Python holds back what it prints to a pipe, and a timeout would lose that.
  const env = { PYTHONUNBUFFERED: baseEnv.PYTHONUNBUFFERED ?? "1", ...declared.env, PATH };
  return { program, args: declared.args, cwd: workingDirectory(declared, context.workspaceRoot), env, baseEnv };
}

/** Says why a program would not start, such as `it was not found on PATH`. It starts nothing. */
export function whyUnrunnable(declared: Omit<Program, "args">, context: ProgramContext): string | undefined {
  const program = locate(declared.program, searchPath(declared, context));
  return program ? whyNotProgram(program) : NOT_ON_PATH;
}

export function requireProgram(name: string, path: string): string {
  const program = locate(name, path);
  if (!program) throw new Error(`Cannot start ${name}: ${NOT_ON_PATH}.`);
  return program;
}

function locate(program: string, path: string): string | undefined {
  return isAbsolute(program) ? program : findOnPath(program, path);
}

function searchPath({ env, workspacePath = [] }: Omit<Program, "args">, context: ProgramContext): string {
  const inherited = (env?.PATH ?? searchPathOf(environmentOf(context))).split(delimiter);
  const folders = [...workspacePath.map((folder) => resolve(context.workspaceRoot, folder)), ...inherited];
  // Desktop clients start a server with a bare PATH, on which there is no Node.
  const node = dirname(process.execPath);
  return (folders.includes(node) ? folders : [...folders, node]).join(delimiter);
}

function workingDirectory({ program, cwd }: Program, workspace: string): string {
  if (cwd === undefined) return workspace;
  const refuse = (why: string, cause?: unknown): Error =>
    new Error(`Cannot start ${program}: its cwd, ${JSON.stringify(cwd)}, ${why}.`, { cause });
  let folder: string;
  try {
    folder = realpathSync.native(resolve(workspace, cwd));
  } catch (cause) {
    throw refuse("does not exist in the workspace", cause);
  }
  if (!isInside(realpathSync.native(workspace), folder)) throw refuse("is outside the workspace");
  if (isFile(folder)) throw refuse("is not a folder");
  return folder;
}

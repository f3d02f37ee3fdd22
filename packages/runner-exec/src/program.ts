import { homedir } from "node:os";
import type { ExecTool } from "@crystal-tools/manifest";
import { fillPlaces, fillVariables, type PlaceContext } from "@crystal-tools/manifest/internal";
import type { CommandResolver, Program } from "@crystal-tools/process";

export function wordsOf(tool: ExecTool): string[] {
  return tool.command.map((word) => word.text);
}

/** What a tool starts, by the disk as it is now. Its own options replace its set's, except that `env` merges. */
export function programOf(
  { command, setOptions, options }: ExecTool,
  resolver: CommandResolver,
  context: PlaceContext,
): Omit<Program, "args"> {
  return {
    program: resolver.program(fillPlaces(command[0]?.text ?? "", resolver.directory, homedir(), context)),
    env: fillVariables({ ...setOptions?.env, ...options?.env }, resolver.directory, homedir(), context),
    cwd: options?.cwd ?? setOptions?.cwd,
    workspacePath: options?.workspacePath ?? setOptions?.workspacePath,
  };
}

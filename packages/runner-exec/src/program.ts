import type { ExecTool } from "@crystal-tools/manifest";
import type { CommandResolver, Program } from "@crystal-tools/process";

export function wordsOf(tool: ExecTool): string[] {
  return tool.command.map((word) => word.text);
}

/** What a tool starts, by the disk as it is now. Its own options replace its set's, except that `env` merges. */
export function programOf(
  { command, setOptions, options }: ExecTool,
  resolver: CommandResolver,
): Omit<Program, "args"> {
  return {
    program: resolver.program(command[0]?.text ?? ""),
    env: { ...setOptions?.env, ...options?.env },
    cwd: options?.cwd ?? setOptions?.cwd,
    workspacePath: options?.workspacePath ?? setOptions?.workspacePath,
  };
}

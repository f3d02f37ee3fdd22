import type { Problem } from "@crystal-tools/contract/runner";
import type { CommandWord, ExecTool } from "@crystal-tools/manifest";
import { type CommandResolver, type ProgramContext, whyUnrunnable } from "@crystal-tools/process";
import { programOf } from "./program.ts";

/** The programs that would not start in this workspace, each named once. It searches `PATH`, so loading leaves it out. */
export function findUnrunnable(
  tools: readonly ExecTool[],
  resolver: CommandResolver,
  context: ProgramContext,
): Problem[] {
  const problems = new Map<CommandWord, Problem>();
  for (const tool of tools) {
    const [word] = tool.command;
    const why = word && !problems.has(word) && whyUnrunnable(programOf(tool, resolver, context), context);
    if (!why) continue;
    const message = `${JSON.stringify(word.text)} cannot start: ${why}.`;
    problems.set(word, { level: "advice", code: "missing-program", message, at: word.at });
  }
  return [...problems.values()];
}

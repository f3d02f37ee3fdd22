import { homedir } from "node:os";
import type { Plan, Runner, SetSource } from "@crystal-tools/contract/runner";
import { planSandbox, readExecSet } from "@crystal-tools/manifest";
import { fillPlaces } from "@crystal-tools/manifest/internal";
import { CommandResolver, checkCommands, holdWatchdog } from "@crystal-tools/process";
import { wordsOf } from "./program.ts";
import { summarize } from "./summary.ts";
import { openTool, planTool } from "./tool.ts";
import { findUnrunnable } from "./unrunnable.ts";

/** Runs the sets whose `tools.json` says `"runner": "exec"`: a process for each call, with no shell. */
export function execRunner(): Runner {
  return { apiVersion: 1, kind: "exec", plan };
}

function plan(source: SetSource): Plan | undefined {
  const tools = readExecSet(source);
  const sandbox = planSandbox(source);
  if (!tools || !sandbox) return undefined;
  const resolver = new CommandResolver(source.directory);
  const commands = tools.map(({ command }) => command);
  const problems = checkCommands(commands, resolver);
  for (const problem of problems) source.report(problem);
  if (problems.some((problem) => problem.level === "error")) return undefined;

  return {
    ...sandbox,
    tools: tools.map(planTool),
    summary: [...summarize(tools), ...sandbox.summary],
    files() {
      const filled = (word: string): string => fillPlaces(word, source.directory, homedir());
      return [...new Set(tools.flatMap((tool) => resolver.files(wordsOf(tool).map(filled))))];
    },
    open(context) {
      if (context.validating) findUnrunnable(tools, resolver, context).forEach(source.report);
      const { confinement, variables } = sandbox;
      const opened = tools.map((tool) => ({ ...openTool(tool, resolver, confinement), variables }));
      return { tools: opened, close: holdWatchdog() };
    },
  };
}

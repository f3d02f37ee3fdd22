import type { Plan, PlannedTool, Runner, SetSource } from "@crystal-tools/contract/runner";
import { type ExecTool, readExecSet } from "@crystal-tools/manifest";
import { holdWatchdog } from "@crystal-tools/process";
import { checkCommands } from "./check-command.ts";
import { CommandResolver } from "./resolve-command.ts";
import { openTool } from "./tool.ts";

/** Runs the sets whose `tools.json` says `"runner": "exec"`: a process for each call, with no shell. */
export function execRunner(): Runner {
  return { apiVersion: 1, kind: "exec", plan };
}

function plan(source: SetSource): Plan | undefined {
  const tools = readExecSet(source);
  if (!tools) return undefined;
  const resolver = new CommandResolver(source.directory);
  const problems = checkCommands(tools, resolver);
  for (const problem of problems) source.report(problem);
  if (problems.some((problem) => problem.level === "error")) return undefined;

  return {
    tools: tools.map(describe),
    summary: tools.map((tool) => `${tool.name} runs ${wordsOf(tool).map(quoteIfNeeded).join(" ")}`),
    files: () => [...new Set(tools.flatMap((tool) => resolver.files(wordsOf(tool))))],
    open: () => ({ tools: tools.map((tool) => openTool(tool, resolver)), close: holdWatchdog() }),
  };
}

function describe({ name, description, schema, catalogs, approval, pathArguments }: ExecTool): PlannedTool {
  return { name, description, schema, catalogs, approval, pathArguments };
}

function wordsOf(tool: ExecTool): string[] {
  return tool.command.map((word) => word.text);
}

/** The operator must be able to tell where one word ends, and a line break must not start a line of its own. */
function quoteIfNeeded(word: string): string {
  return /^[\w.,:/@=+%-]+$/.test(word) ? word : JSON.stringify(word);
}

import { describeProgramOptions, type ExecTool, quoteIfNeeded } from "@crystal-tools/manifest";
import { wordsOf } from "./program.ts";

/** What each tool runs and how, and then what they all share. */
export function summarize(tools: readonly ExecTool[]): string[] {
  const shared = tools[0]?.setOptions;
  return [...tools.flatMap(summarizeTool), ...(shared ? describeProgramOptions(shared) : [])];
}

function summarizeTool(tool: ExecTool): string[] {
  const runs = `runs ${wordsOf(tool).map(quoteIfNeeded).join(" ")}`;
  return [runs, ...(tool.options ? describeProgramOptions(tool.options) : [])].map((line) => `${tool.name} ${line}`);
}

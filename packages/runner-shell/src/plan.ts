import type { Plan, SetSource } from "@crystal-tools/contract/runner";
import { readShellTool } from "@crystal-tools/manifest/toml";
import { holdWatchdog } from "@crystal-tools/process";
import { inspect, namesOnlyInComments } from "./template/inspect.ts";
import { Shapes } from "./template/shapes.ts";
import { openTool } from "./tool.ts";

export function plan(source: SetSource): Plan | undefined {
  const tool = readShellTool(source, namesOnlyInComments);
  if (!tool) return undefined;

  const shapes = new Shapes(tool.command);
  const problems = inspect(tool, shapes);
  // The key may be written in another letter case.
  const at = [Object.keys(source.fields).find((key) => key.toLowerCase() === "command") ?? "command"];
  for (const problem of problems) source.report({ ...problem, at });
  if (problems.some(({ level }) => level === "error")) return undefined;

  return {
    tools: [tool.planned],
    open: () => ({ tools: [openTool(tool, shapes, source.directory)], close: holdWatchdog() }),
  };
}

import type { OpenContext, Plan, Problem, SetSource } from "@crystal-tools/contract/runner";
import { planSandbox } from "@crystal-tools/manifest";
import { readShellTool, type Template } from "@crystal-tools/manifest/toml";
import { holdWatchdog, whyUnrunnable } from "@crystal-tools/process";
import { inspect, namesOnlyInComments } from "./template/inspect.ts";
import { programsOf } from "./template/programs.ts";
import { shapeOf } from "./template/shapes.ts";
import { openTool } from "./tool.ts";

export function plan(source: SetSource): Plan | undefined {
  const tool = readShellTool(source, namesOnlyInComments);
  const sandbox = planSandbox(source);
  if (!tool || !sandbox) return undefined;

  const problems = inspect(tool);
  // The key may be written in another letter case.
  const at = [Object.keys(source.fields).find((key) => key.toLowerCase() === "command") ?? "command"];
  const report = (problem: Problem): void => source.report({ ...problem, at });
  problems.forEach(report);
  if (problems.some(({ level }) => level === "error")) return undefined;

  return {
    ...sandbox,
    tools: [tool.planned],
    open(context) {
      if (context.validating) findUnrunnable(tool.command, context).forEach(report);
      return { tools: [openTool(tool, source.directory, sandbox.confinement)], close: holdWatchdog() };
    },
  };
}

function findUnrunnable(command: Template, context: OpenContext): Problem[] {
  const shape = shapeOf(command, {});
  const programs = "error" in shape || !shape.script ? [] : programsOf(shape.script);
  return programs.flatMap((program) => {
    const why = whyUnrunnable({ program }, context);
    return why ? { level: "advice", code: "missing-program", message: `"${program}" cannot start: ${why}.` } : [];
  });
}

import type { Note } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/schema";
import type { Fault, Misfit, ToolRules } from "../rule.ts";
import type { RuleTool } from "../types.ts";
import type { SourcedRule } from "./types.ts";

/** What is wrong with rules, given what each tool makes of them. */
export function checkRules(rules: readonly SourcedRule[], tools: readonly ToolRules<SourcedRule>[]): Note[] {
  const misfits = tools.flatMap(({ tool, misfits }) => misfits.map((misfit) => misfitNote(misfit, tool)));
  const seen = new Set(tools.flatMap((one) => [...one.rules, ...one.misfits].map(({ rule }) => rule)));
  const names = tools.map(({ tool }) => tool.name);
  const idle = rules.filter((rule) => !seen.has(rule)).map((rule) => idleNote(rule, names));
  return [...misfits, ...idle];
}

export function misfitNote(misfit: Misfit<SourcedRule>, tool: RuleTool): Note {
  const { rule, exception, property, isPaths, isOnlyTool } = misfit;
  const unless = exception === undefined ? undefined : rule.unless?.[exception];
  const subject = unless && rule.decision !== "allow" ? `this exception to "${rule.id}"` : `the rule "${rule.id}"`;
  const effect = isOnlyTool ? "its calls are denied" : `${subject} never matches it`;
  return (unless ?? rule).locate({
    level: isOnlyTool ? "error" : "warning",
    code: "rule-misfit",
    message: `${lackOf(misfit, tool)}, so ${effect}.${fixFor(misfit, tool)}`,
    at: isPaths ? ["paths"] : ["when", property],
    tool: tool.name,
  });
}

export function lackOf({ property, fault, isPaths }: Fault, { name }: RuleTool): string {
  if (isPaths) return `"${name}" declares no path argument`;
  if (fault === "unknown") return `"${name}" has no property "${property}"`;
  return `A glob needs a path argument, and "${name}" does not fence "${property}"`;
}

function fixFor({ property, fault, isPaths }: Fault, { properties }: RuleTool): string {
  if (isPaths) return ' Name its paths in "pathArguments".';
  if (fault === "unknown") return didYouMean(property, properties.keys());
  return ' Declare it as a path argument, or match it with { "schema": { "pattern": ... } }.';
}

function idleNote(rule: SourcedRule, names: readonly string[]): Note {
  const absent = rule.tool?.find((name) => !names.includes(name) && !name.includes("*"));
  const fix = (absent && didYouMean(absent, names)) || " Check the names of its tools, sets and properties.";
  const message = `The rule "${rule.id}" can match no tool of this workspace.${fix}`;
  return rule.locate({ level: "warning", code: "idle-rule", message, at: [] });
}

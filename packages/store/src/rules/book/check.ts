import type { Note } from "@crystal-tools/contract/runner";
import type { Misfit, RuleTool, ToolRules } from "@crystal-tools/policy/rules";
import { didYouMean } from "@crystal-tools/schema";
import type { SourcedRule } from "../types.ts";

/** What is wrong with rules, given what each tool makes of them. */
export function checkRules(rules: readonly SourcedRule[], tools: readonly ToolRules<SourcedRule>[]): Note[] {
  const misfits = tools.flatMap(({ tool, misfits }) => misfits.map((misfit) => misfitNote(misfit, tool)));
  const seen = new Set(tools.flatMap((one) => [...one.rules, ...one.misfits].map(({ rule }) => rule)));
  const names = tools.map(({ tool }) => tool.name);
  return [...misfits, ...rules.filter((rule) => !seen.has(rule)).map((rule) => idleNote(rule, names))];
}

export function misfitNote({ rule, property, fault, isOnlyTool }: Misfit<SourcedRule>, tool: RuleTool): Note {
  const effect = isOnlyTool ? "its calls are denied" : `the rule "${rule.id}" never matches it`;
  const message =
    fault === "unknown"
      ? `"${tool.name}" has no such property, so ${effect}.${didYouMean(property, tool.properties.keys())}`
      : `A glob needs a path argument, and "${tool.name}" does not fence this property, so ${effect}. ` +
        'Declare it as a path argument, or match it with { "schema": { "pattern": ... } }.';
  const level = isOnlyTool ? "error" : "warning";
  return rule.locate({ level, code: "rule-misfit", message, at: ["when", property], tool: tool.name });
}

function idleNote(rule: SourcedRule, names: readonly string[]): Note {
  const absent = rule.tool?.find((name) => !names.includes(name) && !name.includes("*"));
  const fix = (absent && didYouMean(absent, names)) || " Check the names of its tools, sets and properties.";
  const message = `The rule "${rule.id}" can match no tool of this workspace.${fix}`;
  return rule.locate({ level: "warning", code: "idle-rule", message, at: [] });
}

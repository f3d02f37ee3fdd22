import { byKind, type Condition, compileCertain, compilePossible } from "./condition.ts";
import { compileNames } from "./names.ts";
import type { Roots, Rule, RuleTool } from "./types.ts";

/** What rules can ask of a tool without its schema. */
export type ToolFacts = Pick<RuleTool, "name" | "set" | "readOnly" | "confined">;

/** A rule with its patterns and globs made ready. */
export interface CompiledRule<Source extends Rule> {
  readonly rule: Source;
  /** Whether its `tool` and `set` conditions hold. */
  readonly coversName: (tool: Pick<RuleTool, "name" | "set">) => boolean;
  readonly coversTool: (tool: ToolFacts) => boolean;
  readonly coversCaller: (caller: string) => boolean;
  readonly conditions: readonly { readonly property: string; readonly needsPath: boolean; readonly holds: Condition }[];
}

/** A rule names a tool, and something that this tool does not have. */
export interface Misfit<Source extends Rule> {
  readonly rule: Source;
  readonly property: string;
  /** The tool has no such property, or does not fence it, and so a glob cannot judge it. */
  readonly fault: "unknown" | "unfenced";
  /** The rule names no other tool, so it is plainly a mistake, and the tool's calls are denied. */
  readonly isOnlyTool: boolean;
}

/** The rules that a call of one tool may match. */
export interface ToolRules<Source extends Rule> {
  readonly tool: RuleTool;
  readonly roots: Roots;
  readonly rules: readonly CompiledRule<Source>[];
  readonly misfits: readonly Misfit<Source>[];
}

export function compileRule<Source extends Rule>(rule: Source, roots: Roots): CompiledRule<Source> {
  const tightens = rule.decision !== "allow";
  const isTool = compileNames(rule.tool, tightens);
  const isSet = compileNames(rule.set, tightens);
  const coversName: CompiledRule<Source>["coversName"] = ({ name, set }) => isTool(name) && isSet(set);
  return {
    rule,
    coversName,
    coversTool: (tool) =>
      coversName(tool) &&
      (rule.readOnly ?? tool.readOnly) === tool.readOnly &&
      (rule.confined ?? tool.confined) === tool.confined,
    coversCaller: compileNames(rule.caller, tightens),
    conditions: [...(typeof rule.when === "object" ? rule.when : [])].map(([property, choices]) => ({
      property,
      needsPath: byKind(choices).globs.length > 0,
      holds: (tightens ? compilePossible : compileCertain)(choices, roots),
    })),
  };
}

/** Settles every condition that does not depend on the call. */
export function rulesFor<Source extends Rule>(
  tool: RuleTool,
  all: readonly CompiledRule<Source>[],
  roots: Roots,
): ToolRules<Source> {
  const rules: CompiledRule<Source>[] = [];
  const misfits: Misfit<Source>[] = [];
  for (const compiled of all.filter((one) => one.coversTool(tool))) {
    const { rule, conditions } = compiled;
    const faults = conditions.flatMap(({ property, needsPath }) => {
      const declared = tool.properties.get(property);
      if (declared && (declared.isPath || !needsPath)) return [];
      return { property, fault: declared ? ("unfenced" as const) : ("unknown" as const) };
    });
    if (faults.length === 0) rules.push(compiled);
    else if (rule.tool?.includes(tool.name)) {
      const isOnlyTool = rule.tool.every((name) => name === tool.name);
      misfits.push(...faults.map((fault) => ({ rule, ...fault, isOnlyTool })));
    }
  }
  return { tool, roots, rules, misfits };
}

import { byKind, type Condition, compileCondition } from "./condition.ts";
import { compileNames } from "./names.ts";
import type { Conditions, Expected, Reading, Roots, Rule, RuleTool } from "./types.ts";

/** What rules can ask of a tool without its schema. */
export type ToolFacts = Pick<RuleTool, "name" | "set" | "readOnly" | "confined">;

/** The conditions of a rule or of an exception, with their patterns and globs made ready. */
export interface CompiledConditions {
  readonly written: Conditions;
  /** Whether its `tool` and `set` conditions hold. */
  readonly coversName: (tool: Pick<RuleTool, "name" | "set">) => boolean;
  readonly coversTool: (tool: ToolFacts) => boolean;
  readonly coversCaller: (caller: string) => boolean;
  readonly conditions: readonly { readonly property: string; readonly needsPath: boolean; readonly holds: Condition }[];
  readonly predicate: Exclude<Conditions["when"], ReadonlyMap<string, unknown>>;
  readonly paths: Condition | undefined;
}

/** @internal */
export interface CompiledRule<Source extends Rule> extends CompiledConditions {
  readonly rule: Source;
  readonly exceptions: readonly CompiledConditions[];
}

/** A rule names a tool, and something that this tool does not have. @internal */
export interface Misfit<Source extends Rule> {
  readonly rule: Source;
  /** Its place in `unless`, if it is an exception that does not fit. */
  readonly exception?: number;
  readonly property: string;
  /** The tool has no such property, or does not fence it, and so a glob cannot judge it. */
  readonly fault: "unknown" | "unfenced";
  /** It is `paths` that does not fit, since the tool fences no property at all. */
  readonly isPaths?: boolean;
  /** The rule names no other tool, so it is plainly a mistake, and the tool's calls are denied. */
  readonly isOnlyTool: boolean;
}

/** The rules that a call of one tool may match, each with the exceptions that may cover it. @internal */
export interface ToolRules<Source extends Rule> {
  readonly tool: RuleTool;
  readonly roots: Roots;
  readonly rules: readonly CompiledRule<Source>[];
  readonly misfits: readonly Misfit<Source>[];
}

/** @internal */
export function compileRule<Source extends Rule>(rule: Source, roots: Roots): CompiledRule<Source> {
  const isAllow = rule.decision === "allow";
  return {
    rule,
    ...compileConditions(rule, isAllow ? "certain" : "possible", roots),
    exceptions: (rule.unless ?? []).map((one) => compileConditions(one, isAllow ? "possible" : "exception", roots)),
  };
}

/** The conditions of `when`, by property. A predicate has none. */
export function whenEntries({ when }: Conditions): [string, readonly Expected[]][] {
  return typeof when === "object" ? [...when] : [];
}

function compileConditions(written: Conditions, reading: Reading, roots: Roots): CompiledConditions {
  const tightens = reading === "possible";
  const isTool = compileNames(written.tool, tightens);
  const isSet = compileNames(written.set, tightens);
  const coversName: CompiledConditions["coversName"] = ({ name, set }) => isTool(name) && isSet(set);
  return {
    written,
    coversName,
    coversTool: (tool) =>
      coversName(tool) &&
      (written.readOnly ?? tool.readOnly) === tool.readOnly &&
      (written.confined ?? tool.confined) === tool.confined,
    coversCaller: compileNames(written.caller, tightens),
    conditions: whenEntries(written).map(([property, choices]) => ({
      property,
      needsPath: byKind(choices).globs.length > 0,
      holds: compileCondition(choices, reading, roots),
    })),
    predicate: typeof written.when === "function" ? written.when : undefined,
    paths: written.paths && compileCondition(written.paths, reading, roots),
  };
}

/** Settles every condition that does not depend on the call. @internal */
export function rulesFor<Source extends Rule>(
  tool: RuleTool,
  all: readonly CompiledRule<Source>[],
  roots: Roots,
): ToolRules<Source> {
  const rules: CompiledRule<Source>[] = [];
  const misfits: Misfit<Source>[] = [];
  for (const compiled of all.filter((one) => one.coversTool(tool))) {
    const { rule } = compiled;
    const isNamed = rule.tool?.includes(tool.name) ?? false;
    const isOnlyTool = isNamed && (rule.tool ?? []).every((name) => name === tool.name);
    const fits = (conditions: CompiledConditions, exception?: number): boolean => {
      const faults = faultsOf(conditions, tool);
      if (isNamed || conditions.written.tool?.includes(tool.name)) {
        misfits.push(...faults.map((fault) => ({ rule, exception, ...fault, isOnlyTool })));
      }
      return faults.length === 0;
    };

    const ruleFits = fits(compiled);
    const exceptions = compiled.exceptions.filter((one, index) => one.coversTool(tool) && fits(one, index));
    // An exception that cannot be judged must not loosen: it lifts no `ask` or `deny`, and it voids an `allow`.
    const isVoid =
      rule.decision === "allow" && compiled.exceptions.some((one) => one.coversTool(tool) && !exceptions.includes(one));
    if (ruleFits && !isVoid) rules.push({ ...compiled, exceptions });
  }
  return { tool, roots, rules, misfits };
}

export type Fault = Pick<Misfit<Rule>, "property" | "fault" | "isPaths">;

export function faultsOf({ conditions, paths }: CompiledConditions, { properties }: RuleTool): Fault[] {
  const faults = conditions.flatMap(({ property, needsPath }): Fault[] => {
    const declared = properties.get(property);
    return declared && (declared.isPath || !needsPath) ? [] : [{ property, fault: declared ? "unfenced" : "unknown" }];
  });
  const lacksPaths = paths && !properties.values().some(({ isPath }) => isPath);
  return lacksPaths ? [...faults, { property: "paths", fault: "unfenced", isPaths: true }] : faults;
}

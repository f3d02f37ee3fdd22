export { type CompiledRules, compileRules } from "./book/compile-rules.ts";
export type { RuleSubject, RuleVerdict } from "./book/types.ts";
export { compileProtectedPaths, type ProtectedPaths } from "./glob/paths.ts";
export { type Matched, matchAlways, matchCall, strictest } from "./match.ts";
export { type CompiledRule, compileRule, type Misfit, rulesFor, type ToolRules } from "./rule.ts";
export type { Fits, Roots, Rule, RuleCall, RuleDecision, RuleProperty, RuleTool } from "./types.ts";

export type { JudgedCall, ListedRule, RuleSource, RulesListing } from "@crystal-tools/policy/internal/rules";
export type { RuleSubject, RuleVerdict } from "@crystal-tools/policy/rules";
export { openRulesRegistry, type RulesRegistry } from "./registry.ts";
export { Rules, type RulesOptions } from "./rules.ts";

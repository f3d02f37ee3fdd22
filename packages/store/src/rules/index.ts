export { openRulesRegistry, type RulesRegistry } from "./registry.ts";
export { Rules, type RulesOptions } from "./rules.ts";
export type { JudgedCall, ListedRule, RuleSource, RuleSubject, RulesListing, RuleVerdict } from "./types.ts";

export { openRulesRegistry, type RulesRegistry } from "./registry.ts";
export { Rules, type RulesOptions } from "./rules.ts";
export type { JudgedCall, ListedRule, RuleSource, RulesListing, RuleSubject, RuleVerdict } from "./types.ts";

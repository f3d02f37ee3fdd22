export { type ReadRules, parseRules, readRules } from "./parse.ts";
export type { DeclaredRule, RulesDeclaration, RuleTest, WrittenRule, WrittenRules } from "./types.ts";

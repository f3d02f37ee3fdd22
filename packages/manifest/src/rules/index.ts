export { parseRules, type ReadRules, readRules } from "./parse.ts";
export type { DeclaredRule, RulesDeclaration, RuleTest, WrittenRule, WrittenRules } from "./types.ts";

export { compareRules } from "./book/compare.ts";
export { type BookOptions, RuleBook } from "./book/rule-book.ts";
export type {
  DeclaredRules,
  JudgedCall,
  ListedRule,
  NearMiss,
  RuleSource,
  RulesListing,
  ToolName,
} from "./book/types.ts";
export { satisfiesApprovers } from "./names.ts";

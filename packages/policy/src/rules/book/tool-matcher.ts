import type { Note } from "@crystal-tools/contract/runner";
import { type Outcome, outcomesOf } from "../match.ts";
import { type CompiledRule, rulesFor, type ToolRules } from "../rule.ts";
import type { Roots, RuleCall } from "../types.ts";
import { misfitNote } from "./check.ts";
import { fits, ruleTool } from "./tool-schema.ts";
import type { RuleSubject, SourcedRule } from "./types.ts";

/** One reading of the rules, narrowed to one tool. */
export class ToolMatcher {
  readonly narrowed: ToolRules<SourcedRule>;
  /** The mistakes for which every call of this tool is denied. */
  readonly errors: readonly Note[];

  constructor(subject: RuleSubject, all: readonly CompiledRule<SourcedRule>[], roots: Roots) {
    this.narrowed = rulesFor(ruleTool(subject), all, roots);
    const { tool, misfits } = this.narrowed;
    this.errors = misfits.filter(({ isOnlyTool }) => isOnlyTool).map((misfit) => misfitNote(misfit, tool));
  }

  match(call: RuleCall): Promise<Outcome<SourcedRule>[]> {
    return outcomesOf(this.narrowed, call, fits);
  }
}

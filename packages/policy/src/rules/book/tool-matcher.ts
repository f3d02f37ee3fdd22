import type { Note } from "@crystal-tools/contract/runner";
import { type Outcome, outcomesOf } from "../match.ts";
import { type CompiledRule, rulesFor, type ToolRules } from "../rule.ts";
import type { Roots, RuleCall } from "../types.ts";
import { misfitNote } from "./check.ts";
import { fits, ruleTool } from "./tool-schema.ts";
import type { RuleSubject, SourcedRule } from "./types.ts";

type Outcomes = Promise<readonly Outcome<SourcedRule>[]>;

/** One reading of the rules, narrowed to one tool. */
export class ToolMatcher {
  readonly narrowed: ToolRules<SourcedRule>;
  /** The mistakes for which every call of this tool is denied. */
  readonly errors: readonly Note[];
  /** A call is judged again as it starts, and only a function could then answer otherwise. */
  readonly #answers: WeakMap<object, { caller: string; result: Outcomes }> | undefined;

  constructor(subject: RuleSubject, all: readonly CompiledRule<SourcedRule>[], roots: Roots) {
    this.narrowed = rulesFor(ruleTool(subject), all, roots);
    const { tool, rules, misfits } = this.narrowed;
    this.errors = misfits.filter(({ isOnlyTool }) => isOnlyTool).map((misfit) => misfitNote(misfit, tool));
    const conditions = rules.flatMap((rule) => [rule, ...rule.exceptions]);
    this.#answers = conditions.some(({ written }) => typeof written.when === "function") ? undefined : new WeakMap();
  }

  match(call: RuleCall): Outcomes {
    const known = this.#answers?.get(call.arguments);
    if (known?.caller === call.caller) return known.result;
    const result = outcomesOf(this.narrowed, call, fits);
    this.#answers?.set(call.arguments, { caller: call.caller, result });
    return result;
  }
}

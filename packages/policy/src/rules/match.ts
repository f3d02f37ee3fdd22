import { Pacer } from "@crystal-tools/files";
import { argumentsOf } from "./argument.ts";
import type { CompiledRule, ToolFacts, ToolRules } from "./rule.ts";
import type { Fits, Rule, RuleCall, RuleDecision } from "./types.ts";

const STRICTEST_FIRST: readonly RuleDecision[] = ["deny", "ask", "allow"];

export interface Matched<Source extends Rule> {
  /** Every rule that matched, in the order given. */
  readonly matched: readonly Source[];
  /** Rules that could not be judged, because their function or the validator threw. Each denies the call. */
  readonly failed: readonly { readonly rule: Source; readonly error: unknown }[];
}

export function strictest(rules: readonly Rule[]): RuleDecision | undefined {
  return STRICTEST_FIRST.find((decision) => rules.some((rule) => rule.decision === decision));
}

/** The rules that match every call of a tool by this caller, whatever its arguments. */
export function matchAlways<Source extends Rule>(
  rules: readonly CompiledRule<Source>[],
  tool: ToolFacts,
  caller: string,
): Source[] {
  return rules
    .filter(({ rule, coversTool, coversCaller }) => !rule.when && coversCaller(caller) && coversTool(tool))
    .map(({ rule }) => rule);
}

export async function matchCall<Source extends Rule>(
  { tool, roots, rules }: ToolRules<Source>,
  call: RuleCall,
  fits: Fits,
): Promise<Matched<Source>> {
  const { caller } = call;
  const argument = argumentsOf(call, tool, roots);
  const pacer = new Pacer();
  const matched: Source[] = [];
  const failed: { rule: Source; error: unknown }[] = [];

  for (const { rule, conditions, coversCaller } of rules) {
    if (!coversCaller(caller)) continue;
    if (pacer.isDue) await pacer.pause();
    try {
      const { when } = rule;
      let holds =
        typeof when !== "function" ||
        Boolean(await when({ tool: tool.name, set: tool.set, caller, arguments: call.arguments }));
      for (const { property, holds: test } of conditions) {
        // Most conditions answer at once, and awaiting each would cost more than testing it.
        const answer = test(argument(property), fits);
        holds = typeof answer === "boolean" ? answer : await answer;
        if (!holds) break;
      }
      if (holds) matched.push(rule);
    } catch (error) {
      failed.push({ rule, error });
    }
  }
  return { matched, failed };
}

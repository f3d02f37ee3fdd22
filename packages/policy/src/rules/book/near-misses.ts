import type { Outcome, Unmet } from "../match.ts";
import { type CompiledRule, faultsOf, whenEntries } from "../rule.ts";
import type { Conditions, RuleTool } from "../types.ts";
import { lackOf } from "./check.ts";
import { describeConditions } from "./describe.ts";
import type { NearMiss, SourcedRule } from "./types.ts";

/** Of the rules whose `tool` and `set` cover a tool, those that its call did not match, and why not. */
export function nearMissesOf(
  tool: RuleTool,
  all: readonly CompiledRule<SourcedRule>[],
  outcomes: readonly Outcome<SourcedRule>[],
): NearMiss[] {
  const byRule = new Map(outcomes.map((outcome) => [outcome.rule, outcome]));
  return all
    .filter(({ coversName }) => coversName(tool))
    .flatMap((compiled) => {
      const outcome = byRule.get(compiled.rule);
      const why = outcome ? whyThisCall(outcome) : whyThisTool(compiled, tool);
      return why ? { id: compiled.rule.id, why } : [];
    });
}

function whyThisCall(outcome: Outcome<SourcedRule>): string | undefined {
  if (outcome.kind === "missed") return needs(conditionOf(outcome.rule, outcome.unmet));
  if (outcome.kind !== "excused") return undefined;
  return `Its unless covers this call: ${describeConditions(outcome.exception.written).join(" and ")}.`;
}

function whyThisTool(compiled: CompiledRule<SourcedRule>, tool: RuleTool): string {
  const { readOnly = tool.readOnly, confined = tool.confined } = compiled.rule;
  if (readOnly !== tool.readOnly) return needs({ readOnly });
  if (confined !== tool.confined) return needs({ confined });
  const [fault] = faultsOf(compiled, tool);
  return fault ? `${lackOf(fault, tool)}.` : "Its unless does not fit this tool, which voids an allow.";
}

function conditionOf(rule: Conditions, unmet: Unmet): Conditions {
  if (typeof unmet === "string") return { [unmet]: rule[unmet] };
  return { when: new Map(whenEntries(rule).filter(([property]) => property === unmet.property)) };
}

function needs(condition: Conditions): string {
  return `This does not hold: ${describeConditions(condition).join("")}.`;
}

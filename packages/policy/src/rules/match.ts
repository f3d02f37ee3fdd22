import type { Awaitable } from "@crystal-tools/contract/runner";
import { Pacer } from "@crystal-tools/files";
import { argumentsOf } from "./argument.ts";
import type { CompiledConditions, CompiledRule, ToolFacts, ToolRules } from "./rule.ts";
import type { Fits, Rule, RuleCall, RuleDecision } from "./types.ts";

const STRICTEST_FIRST: readonly RuleDecision[] = ["deny", "ask", "allow"];

/** @internal */
export interface Matched<Source extends Rule> {
  /** Every rule that matched, in the order given. */
  readonly matched: readonly Source[];
  /** Rules that could not be judged, because their function or the validator threw. Each denies the call. */
  readonly failed: readonly { readonly rule: Source; readonly error: unknown }[];
}

/** The first condition that a call does not meet: a key of the rule, or a property in its `when`. */
export type Unmet = "caller" | "when" | "paths" | { readonly property: string };

/** What became of one rule. Only a rule whose own conditions hold can be `excused`, by that exception. */
export type Outcome<Source extends Rule> = { readonly rule: Source } & (
  | { readonly kind: "matched" }
  | { readonly kind: "missed"; readonly unmet: Unmet }
  | { readonly kind: "excused"; readonly exception: CompiledConditions }
  | { readonly kind: "failed"; readonly error: unknown }
);

/** @internal */
export function strictest(rules: readonly Rule[]): RuleDecision | undefined {
  return STRICTEST_FIRST.find((decision) => rules.some((rule) => rule.decision === decision));
}

/** The rules that match every call of a tool by this caller, whatever its arguments. @internal */
export function matchAlways<Source extends Rule>(
  rules: readonly CompiledRule<Source>[],
  tool: ToolFacts,
  caller: string,
): Source[] {
  const covers = (one: CompiledConditions): boolean => one.coversCaller(caller) && one.coversTool(tool);
  return rules
    .filter((one) => !one.rule.when && !one.paths && covers(one) && !one.exceptions.some(covers))
    .map(({ rule }) => rule);
}

/** @internal */
export async function matchCall<Source extends Rule>(
  rules: ToolRules<Source>,
  call: RuleCall,
  fits: Fits,
): Promise<Matched<Source>> {
  const outcomes = await outcomesOf(rules, call, fits);
  return {
    matched: outcomes.flatMap(({ kind, rule }) => (kind === "matched" ? rule : [])),
    failed: outcomes.flatMap((one) => (one.kind === "failed" ? { rule: one.rule, error: one.error } : [])),
  };
}

export async function outcomesOf<Source extends Rule>(
  { tool, roots, rules }: ToolRules<Source>,
  call: RuleCall,
  fits: Fits,
): Promise<Outcome<Source>[]> {
  const { caller } = call;
  const values = argumentsOf(call, tool, roots);

  function firstUnmet(compiled: CompiledConditions): Awaitable<Unmet | undefined> {
    if (!compiled.coversCaller(caller)) return "caller";
    const when = compiled.predicate;
    if (!when) return amongArguments(compiled, 0);
    return Promise.resolve(when({ tool: tool.name, set: tool.set, caller, arguments: call.arguments })).then((holds) =>
      holds ? amongArguments(compiled, 0) : "when",
    );
  }

  function amongArguments(compiled: CompiledConditions, at: number): Awaitable<Unmet | undefined> {
    const condition = compiled.conditions[at];
    // Only a schema answers late, and `paths` has none.
    if (!condition) return !compiled.paths || compiled.paths(values.paths(), fits) === true ? undefined : "paths";
    const answer = condition.holds(values.named(condition.property), fits);
    if (typeof answer === "boolean") return answer ? amongArguments(compiled, at + 1) : condition;
    return Promise.resolve(answer).then((holds) => (holds ? amongArguments(compiled, at + 1) : condition));
  }

  /** For a rule whose own conditions hold. */
  function amongExceptions(compiled: CompiledRule<Source>, at: number): Awaitable<Outcome<Source>> {
    const { rule } = compiled;
    const exception = compiled.exceptions[at];
    if (!exception) return { rule, kind: "matched" };
    return after(firstUnmet(exception), (unmet) =>
      unmet ? amongExceptions(compiled, at + 1) : { rule, kind: "excused", exception },
    );
  }

  function outcomeOf(compiled: CompiledRule<Source>): Awaitable<Outcome<Source>> {
    return after(firstUnmet(compiled), (unmet) =>
      unmet ? { rule: compiled.rule, kind: "missed", unmet } : amongExceptions(compiled, 0),
    );
  }

  const pacer = new Pacer();
  const outcomes: Outcome<Source>[] = [];
  for (const compiled of rules) {
    // Reading the clock costs about as much as trying a rule.
    if (outcomes.length % 4 === 1 && pacer.isDue) await pacer.pause();
    try {
      const outcome = outcomeOf(compiled);
      outcomes.push("kind" in outcome ? outcome : await outcome);
    } catch (error) {
      outcomes.push({ rule: compiled.rule, kind: "failed", error });
    }
  }
  return outcomes;
}

/** Most conditions answer at once, and awaiting each would cost more than testing it. */
function after<T, U>(value: Awaitable<T>, next: (value: T) => Awaitable<U>): Awaitable<U> {
  return value instanceof Promise ? value.then(next) : next(value as T);
}

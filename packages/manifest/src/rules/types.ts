import type { FieldPath, JsonObject, Note, Problem } from "@crystal-tools/contract/runner";

/** What an argument is compared with. `null` stands for an absent one. */
export type Expected = string | null | { readonly glob: string } | { readonly schema: JsonObject };

type Predicate = (call: {
  readonly tool: string;
  readonly set: string | null;
  readonly caller: string;
  /** What the tool would receive. */
  readonly arguments: JsonObject;
}) => unknown;

export interface DeclaredRule {
  readonly id: string;
  readonly decision: "allow" | "ask" | "deny";
  readonly reason?: string;
  readonly tool?: readonly string[];
  readonly set?: readonly string[];
  readonly caller?: readonly string[];
  readonly readOnly?: boolean;
  readonly confined?: boolean;
  /** By property, the values of which its argument must match one. */
  readonly when?: ReadonlyMap<string, readonly Expected[]> | Predicate;
  /** Places a problem with this rule in its file. `at` starts at the rule. */
  locate(problem: Problem & { readonly at: FieldPath }): Note;
}

export interface RuleTest {
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly expect: "pass" | "ask" | "review" | "deny";
  /** Places a problem with this test in its file. */
  readonly locate: (problem: Problem) => Note;
}

export interface RulesDeclaration {
  readonly rules: readonly DeclaredRule[];
  readonly protectedPaths: readonly string[];
  readonly tests: readonly RuleTest[];
}

type WrittenValue = Expected | number | boolean;

/** A rule as `rules.json` holds it. In code, `when` may also be a function of the call, and a throw denies the call. */
export interface WrittenRule extends Pick<DeclaredRule, "id" | "decision" | "reason" | "readOnly" | "confined"> {
  readonly tool?: string | readonly string[];
  readonly set?: string | readonly string[];
  readonly caller?: string | readonly string[];
  readonly when?: Readonly<Record<string, WrittenValue | readonly WrittenValue[]>> | Predicate;
}

/** What `rules.json` holds, apart from its tests. */
export interface WrittenRules {
  readonly rules?: readonly WrittenRule[];
  readonly protectedPaths?: readonly string[];
}

import type { ApprovalMode, FieldPath, JsonObject, Note, Problem } from "@crystal-tools/contract/runner";

/** What an argument is compared with. `null` stands for an absent one. */
export type Expected = string | null | { readonly glob: string } | { readonly schema: JsonObject };

type Predicate = (call: {
  readonly tool: string;
  readonly set: string | null;
  readonly caller: string;
  /** What the tool would receive. */
  readonly arguments: JsonObject;
}) => unknown;

/** What a rule, or an exception to one, asks of a call. All of them must hold. */
export interface Conditions {
  readonly tool?: readonly string[];
  readonly set?: readonly string[];
  readonly caller?: readonly string[];
  readonly readOnly?: boolean;
  readonly confined?: boolean;
  /** By property, the values of which its argument must match one. */
  readonly when?: ReadonlyMap<string, readonly Expected[]> | Predicate;
  /** Judges all the path arguments together. */
  readonly paths?: readonly { readonly glob: string }[];
}

interface Located {
  /** Places a problem in the file. `at` starts at this object. */
  locate(problem: Problem & { readonly at: FieldPath }): Note;
}

export interface DeclaredRule extends Conditions, Located {
  readonly id: string;
  readonly decision: "allow" | "ask" | "deny";
  readonly reason?: string;
  /** The rule does not match a call that one of these covers. */
  readonly unless?: readonly (Conditions & Located)[];
  /** Who alone may answer an `ask`: names, or patterns with `*`. */
  readonly approvers?: readonly string[];
}

/** What must hold before any call runs. */
export interface Requirements {
  readonly sandbox?: boolean;
  readonly logDetails?: boolean;
  /** The oldest release of crystal-tools that may read these rules. */
  readonly version?: string;
}

export interface RuleTest {
  readonly tool: string;
  readonly arguments: JsonObject;
  readonly caller?: string;
  readonly approval?: ApprovalMode;
  readonly expect: "pass" | "ask" | "review" | "deny";
  /** Places a problem with this test in its file. */
  readonly locate: (problem: Problem) => Note;
}

export interface RulesDeclaration {
  readonly rules: readonly DeclaredRule[];
  readonly protectedPaths: readonly string[];
  readonly tests: readonly RuleTest[];
  readonly require?: Requirements;
  /** Gives a problem with the whole declaration its file and line. */
  readonly locate?: (problem: Problem) => Note;
}

type WrittenValue = Expected | number | boolean;

type OneOrMany<T> = T | readonly T[];

interface WrittenConditions extends Pick<Conditions, "readOnly" | "confined"> {
  readonly tool?: OneOrMany<string>;
  readonly set?: OneOrMany<string>;
  readonly caller?: OneOrMany<string>;
  readonly when?: Readonly<Record<string, OneOrMany<WrittenValue>>> | Predicate;
  readonly paths?: OneOrMany<{ readonly glob: string }>;
}

/** A rule as `rules.json` holds it. In code, `when` may also be a function of the call, and a throw denies the call. */
export interface WrittenRule extends WrittenConditions, Pick<DeclaredRule, "id" | "decision" | "reason"> {
  readonly unless?: OneOrMany<WrittenConditions>;
  readonly approvers?: OneOrMany<string>;
}

/** What `rules.json` holds, apart from its tests. */
export interface WrittenRules {
  readonly require?: Requirements;
  readonly rules?: readonly WrittenRule[];
  readonly protectedPaths?: readonly string[];
}

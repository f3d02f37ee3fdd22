import type { Awaitable, JsonObject, Note, Tool } from "@crystal-tools/contract/runner";
import type { DeclaredRule, RulesDeclaration, RuleTest } from "@crystal-tools/manifest/rules";
import type { RuleCall, RuleDecision } from "../types.ts";

/** `embedder` rules are those that were passed in code. */
export type RuleSource = "home" | "project" | "embedder";

/** What one file, or the embedder, declares. */
export interface DeclaredRules extends RulesDeclaration {
  readonly name: RuleSource;
  readonly notes: readonly Note[];
  /** Whether its `allow` rules count just now. Without it, they do. */
  readonly isTrusted?: () => boolean;
}

export interface SourcedRule extends DeclaredRule {
  readonly source: RuleSource;
}

export interface ListedRule {
  readonly id: string;
  readonly decision: RuleDecision;
  readonly source: RuleSource;
  /** False for an `allow` of a project whose rules are not trusted. */
  readonly active: boolean;
  readonly reason?: string;
  /** Each in words, such as `force = true`. */
  readonly conditions: readonly string[];
}

export interface RulesListing {
  readonly rules: readonly ListedRule[];
  readonly protectedPaths: readonly { readonly glob: string; readonly source: RuleSource }[];
  /** What each source has under `require`. */
  readonly requirements?: readonly {
    readonly key: string;
    readonly value: string | boolean;
    readonly source: RuleSource;
  }[];
  readonly tests: readonly RuleTest[];
  readonly notes: readonly Note[];
}

/** A tool as rules see it. Keep one object for each tool: what is worked out about it is cached by identity. */
export interface RuleSubject {
  readonly name: string;
  readonly set: string | null;
  /** For a long-lived sandboxed process, the set's, since only that is enforced. */
  readonly readOnly: boolean;
  readonly confined: boolean;
  readonly schema: JsonObject;
  readonly pathArguments?: readonly string[];
  readonly fillsDefaults?: boolean;
  readonly switches?: Tool["switches"];
}

export type ToolName = Pick<RuleSubject, "name" | "set">;

export interface JudgedCall extends RuleCall {
  /** False for a tool of an untrusted project set, which no `allow` or `unless` covers. Asked only if one would. */
  readonly isTrusted?: () => Awaitable<boolean>;
}

export interface RuleVerdict {
  /** The strictest decision, if any rule matched. */
  readonly decision?: RuleDecision;
  /** Of all the rules that matched. */
  readonly ids: readonly string[];
  /** The decision in sentences: the whole text of a denial, or the warnings for a prompt. */
  readonly reasons: readonly string[];
  /** Why an `allow` that fits the call does not count. */
  readonly remarks: readonly string[];
  /** The call is denied because the rules have an error, and not by the operator's choice. */
  readonly failedClosed: boolean;
  /** The `approvers` of each matching rule that has them. Whoever answers must be in every list. */
  readonly approvers?: readonly (readonly string[])[];
}

/** A rule for a call's tool that the call did not match. */
export interface NearMiss {
  readonly id: string;
  /** The first condition that failed, in words. */
  readonly why: string;
}

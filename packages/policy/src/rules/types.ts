import type { Awaitable, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import type { Outline } from "@crystal-tools/schema";

export type RuleDecision = "allow" | "ask" | "deny";

/** What an argument is compared with. `null` stands for an absent one. */
export type Expected = string | null | { readonly glob: string } | { readonly schema: JsonObject };

/** A rule matches when all of its conditions do, and none of its exceptions. @internal */
export interface Rule extends Conditions {
  readonly decision: RuleDecision;
  readonly unless?: readonly Conditions[];
}

export interface Conditions {
  /** Names, or patterns with `*`. */
  readonly tool?: readonly string[];
  readonly set?: readonly string[];
  readonly caller?: readonly string[];
  readonly readOnly?: boolean;
  readonly confined?: boolean;
  /** By property, the values of which its argument must match one. */
  readonly when?:
    | ReadonlyMap<string, readonly Expected[]>
    | ((call: { tool: string; set: string | null; caller: string; arguments: JsonObject }) => unknown);
  /** Judges all the path arguments together. */
  readonly paths?: readonly { readonly glob: string }[];
}

/** @internal */
export interface RuleTool {
  readonly name: string;
  readonly set: string | null;
  readonly readOnly: boolean;
  readonly confined: boolean;
  /** Its schema's top-level properties. */
  readonly properties: ReadonlyMap<string, RuleProperty>;
  /** The tool itself gives an absent property its default. */
  readonly fillsDefaults: boolean;
}

/** @internal */
export interface RuleProperty {
  /** It goes through the fence. */
  readonly isPath: boolean;
  readonly default?: JsonValue;
  /** The defaults in every branch of the schema, such as those of an `anyOf`. Any of them may apply. */
  readonly branchDefaults?: readonly JsonValue[];
  /** What the schema says of the values inside it. */
  readonly outline?: Outline;
  /** If it opens a template's section: whether a value keeps that, whatever else the value says. */
  readonly keepsSection?: (value: JsonValue | undefined) => boolean;
}

export interface RuleCall {
  readonly caller: string;
  /** What the tool would receive: repaired, and with paths resolved. */
  readonly arguments: JsonObject;
  /** Each path argument as the caller wrote it. */
  readonly paths: readonly { readonly property: string; readonly written: string }[];
}

/** Where paths start. @internal */
export interface Roots {
  /** Free of symlinks. */
  readonly workspace: string;
  /** The real workspace, while a test case runs in a scratch one. What is denied or protected there stays so. */
  readonly realWorkspace?: string;
  /** What `~` stands for. */
  readonly userFolder: string;
  /** Follows the links in an absolute path. */
  realLocation(absolute: string): string;
}

/** Whether a value fits a JSON Schema, or `undefined` if that could not be found out. @internal */
export type Fits = (schema: JsonObject, value: JsonValue) => Awaitable<boolean | undefined>;

/**
 * How a condition reads a call that could mean several things. `certain` is for an `allow`, and `possible` for what
 * tightens. `exception` is for an exception that loosens: it is `certain`, and must cover an argument's defaults too.
 */
export type Reading = "certain" | "exception" | "possible";

import type { FieldPath, JsonObject, JsonValue, PlannedTool, Tool } from "@crystal-tools/contract/runner";
import type { HttpTemplate, Template } from "../template/parse.ts";

/** @internal */
export type ParameterType = "string" | "integer" | "number" | "boolean" | "array" | "object";

/** @internal */
export type Coercion = "keep" | "omit" | "null" | "error";

/** @internal */
export interface Parameter {
  readonly name: string;
  readonly type: ParameterType;
  /** It is a string only because it declares no type. */
  readonly isUntyped?: boolean;
  readonly description?: string;
  /** Never true for a parameter with a default. */
  readonly required: boolean;
  readonly default?: JsonValue;
  /** The values allowed: for an array, those of its items. */
  readonly enum?: readonly JsonValue[];
  readonly path: boolean;
  readonly split: boolean;
  readonly coerceEmptyTo: Coercion;
  readonly coerceNullTo: Coercion;
}

/** What the tools of every executor have. @internal */
export interface DynamicTool {
  /** The declared ones, then those that only a template names. */
  readonly parameters: readonly Parameter[];
  /** The arguments as placeholders read them: a null takes its parameter's default. Sections still read the null. */
  readonly placeholderValues: (args: JsonObject) => JsonObject;
  /** For `Plan.tools`. */
  readonly planned: PlannedTool;
  /** Add `invoke` to make a `Tool`. Its arguments may hold `JSON.rawJSON` integers. */
  readonly common: Pick<
    Tool,
    "definition" | "acceptedSchema" | "pathArguments" | "switches" | "normalize" | "rateLimit" | "exactIntegers"
  >;
}

/** @internal */
export interface ShellTool extends DynamicTool {
  readonly command: Template;
  readonly stdin?: Template;
}

/** @internal */
export interface HttpTool extends DynamicTool {
  /** In upper case. */
  readonly method: string;
  readonly url: HttpTemplate;
  /** Where to report a fault in the URL. */
  readonly urlAt: FieldPath;
  readonly headers: readonly { readonly name: string; readonly value: HttpTemplate }[];
  readonly body?: HttpTemplate;
}

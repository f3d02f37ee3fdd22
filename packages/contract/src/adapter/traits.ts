import type { ModuleTool } from "../define-tool.ts";
import { standardOf } from "./standard-schema.ts";

/** What a host must know of a tool besides its name, description and schemas. @internal */
export interface Traits {
  /** Whether it has each hook. */
  readonly invoke: boolean;
  readonly invokeMultimodal: boolean;
  readonly classify: boolean;
  readonly readOnly: boolean | undefined;
  readonly fillsDefaults: boolean;
}

/**
 * Throws for a member of the wrong type: a classifier or a `readOnly` that was meant must not pass for none.
 * @internal
 */
export function traitsOf(tool: ModuleTool): Traits {
  const has = (hook: "invoke" | "invokeMultimodal" | "classify"): boolean => {
    const type = typeof tool[hook];
    if (type === "function" || type === "undefined") return type === "function";
    throw new TypeError(`${hook} of "${tool.name}" must be a function.`);
  };
  const readOnly = tool.readOnly ?? undefined;
  if (readOnly !== undefined && typeof readOnly !== "boolean") {
    throw new TypeError(`readOnly of "${tool.name}" must be true or false.`);
  }
  return {
    invoke: has("invoke"),
    invokeMultimodal: has("invokeMultimodal"),
    classify: has("classify"),
    readOnly,
    fillsDefaults: standardOf(tool.schema) !== undefined,
  };
}

import type { JsonObject } from "@crystal-tools/contract/runner";
import { isEmptyValue } from "../template/values.ts";
import type { Parameter } from "./types.ts";

/** What a model is shown. An optional parameter has its plain type, so that a model leaves it out and sends no null. */
export function advertisedSchema(parameters: readonly Parameter[]): JsonObject {
  return schemaOf(parameters, () => false);
}

/** The arguments as they are after defaults and coercions, when an optional one may be null. */
export function acceptedSchema(parameters: readonly Parameter[]): JsonObject {
  return schemaOf(parameters, ({ required }) => !required);
}

function schemaOf(parameters: readonly Parameter[], isNullable: (parameter: Parameter) => boolean): JsonObject {
  return {
    type: "object",
    properties: Object.fromEntries(parameters.map((one) => [one.name, propertyOf(one, isNullable(one))])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function propertyOf(parameter: Parameter, nullable: boolean): JsonObject {
  const { type, description, enum: allowed, default: fallback } = parameter;
  const items = { ...(parameter.path && { type: "string" }), ...(allowed && { enum: allowed }) };
  return {
    type: nullable ? [type, "null"] : type,
    ...(description !== undefined && { description }),
    ...(type === "array" ? { items } : allowed && { enum: nullable ? [...allowed, null] : allowed }),
    // Null or nothing tells a model nothing, and may stand for no value at all once it is coerced.
    ...(fallback !== undefined && fallback !== null && !isEmptyValue(fallback) && { default: fallback }),
  };
}

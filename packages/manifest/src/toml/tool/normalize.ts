import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { argumentOf, isEmptyValue } from "../template/values.ts";
import type { Coercion, Parameter } from "./types.ts";

/** Drops undeclared arguments, fills in defaults, then coerces. Validation is the host's, afterwards. */
export function normalizeArguments(
  parameters: readonly Parameter[],
  args: JsonObject,
): { readonly arguments: JsonObject } | { readonly invalid: string } {
  const kept: [string, JsonValue][] = [];
  const faults: string[] = [];
  for (const parameter of parameters) {
    const sent = argumentOf(args, parameter.name);
    const value = sent === undefined || standsForAbsent(parameter, sent) ? parameter.default : sent;
    if (value === undefined) continue;

    const coercion = coercionFor(parameter, value);
    if (coercion === "error") faults.push(`"${parameter.name}" must not be ${value === null ? "null" : "empty"}.`);
    else if (coercion === "omit") continue;
    else if (coercion === "keep" && value !== null) kept.push([parameter.name, value]);
    // A path's default must meet the fence, so it cannot wait for the placeholder.
    else kept.push([parameter.name, parameter.path ? defaultOf(parameter) : null]);
  }
  return faults.length > 0 ? { invalid: faults.join(" ") } : { arguments: Object.fromEntries(kept) };
}

export function placeholderValues(parameters: readonly Parameter[], args: JsonObject): JsonObject {
  const nulls = parameters.filter(({ name }) => argumentOf(args, name) === null);
  return { ...args, ...Object.fromEntries(nulls.map((parameter) => [parameter.name, defaultOf(parameter)])) };
}

/** Null if there is none, or if a coercion would take it away. */
function defaultOf(parameter: Parameter): JsonValue {
  const value = parameter.default ?? null;
  return coercionFor(parameter, value) === "keep" ? value : null;
}

/** The host drops a `""` that the schema refuses, but only after the defaults have been filled in here. */
function standsForAbsent(parameter: Parameter, sent: JsonValue): boolean {
  if (sent !== "" || parameter.default === undefined || parameter.coerceEmptyTo !== "keep") return false;
  return parameter.type !== "string" || parameter.enum?.includes("") === false;
}

/** A value is coerced once: an empty one that becomes null does not then meet `coerce_null_to`. */
function coercionFor(parameter: Parameter, value: JsonValue): Coercion {
  if (value === null) return parameter.coerceNullTo;
  return isEmptyValue(value) ? parameter.coerceEmptyTo : "keep";
}

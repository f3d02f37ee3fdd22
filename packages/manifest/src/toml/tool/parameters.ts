import type { JsonValue } from "@crystal-tools/contract/runner";
import { describeValue } from "@crystal-tools/schema";
import type { Fields } from "../../fields.ts";
import { asType } from "./default.ts";
import type { Coercion, Parameter, ParameterType } from "./types.ts";

const KEYS = [
  "name",
  "type",
  "description",
  "required",
  "default",
  "enum",
  "path",
  "split",
  "coerce_empty_to",
  "coerce_null_to",
] as const;
/** What an author who knows JSON Schema would write to limit a value. */
const CONSTRAINTS = [
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
  "min",
  "max",
  "pattern",
  "format",
  "minLength",
  "maxLength",
  "const",
  "items",
  "minItems",
  "maxItems",
  "uniqueItems",
  "properties",
  "additionalProperties",
];
const TYPES: readonly ParameterType[] = ["string", "integer", "number", "boolean", "array", "object"];
const COERCIONS: readonly Coercion[] = ["keep", "omit", "null", "error"];

type ParameterFields = Fields<(typeof KEYS)[number]>;

/** The tool's `[[tools.params]]` by name, in the order written. */
export function readParameters(tool: Fields): Map<string, Parameter> {
  const parameters = new Map<string, Parameter>();
  const entries = tool.matching("params", "one [[tools.params]] table for each parameter", Array.isArray) ?? [];
  for (const [index, entry] of entries.entries()) {
    const fields = tool.nested(tool.at("params", index), entry, KEYS);
    const parameter = fields && readParameter(fields);
    if (!fields || !parameter) continue;
    if (parameters.has(parameter.name)) {
      fields.error(fields.at("name"), "duplicate-parameter", `"${parameter.name}" is declared twice. Keep one.`);
    }
    parameters.set(parameter.name, parameter);
  }
  return parameters;
}

/** A name that only a template gives. */
export function impliedParameter(name: string, required: boolean): Parameter {
  return { name, type: "string", required, path: false, split: false, coerceEmptyTo: "keep", coerceNullTo: "keep" };
}

function readParameter(fields: ParameterFields): Parameter | undefined {
  fields.require("name", 'Add a line such as name = "query".');
  const name = fields.matching("name", "a string that is not empty", isFilledString);
  const type = fields.has("type") ? fields.choice("type", TYPES) : "string";
  const rest = {
    description: fields.string("description"),
    required: (fields.boolean("required") ?? true) && !fields.has("default"),
    path: fields.boolean("path") ?? false,
    split: fields.boolean("split") ?? false,
    coerceEmptyTo: fields.choice("coerce_empty_to", COERCIONS) ?? "keep",
    coerceNullTo: fields.choice("coerce_null_to", COERCIONS) ?? "keep",
  };
  const unchecked = "Ignored: a parameter is checked only by its type and enum. An exec or http set has a full schema.";
  fields.adviseAgainst(CONSTRAINTS, "no-protection", unchecked);
  if (name === undefined || type === undefined) return undefined;

  const parameter = {
    name,
    type,
    ...(!fields.has("type") && { isUntyped: true }),
    ...rest,
    enum: readEnum(fields, type),
  };
  checkPath(fields, parameter);
  return { ...parameter, default: readDefault(fields, parameter) };
}

function readEnum(fields: ParameterFields, type: ParameterType): JsonValue[] | undefined {
  const written = fields.array("enum");
  if (written === undefined) return undefined;
  if (written.length === 0) return fields.error(fields.at("enum"), "wrong-value", "List a value, or remove the field.");

  const values = written.flatMap((item, index) => {
    const value = type === "array" ? item : asType(item, type);
    if (value === undefined) fields.wrongType(fields.at("enum", index), `a value of type ${type}`, item);
    return value === undefined ? [] : [value];
  });
  // A schema that lists a value twice is not valid.
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
}

function readDefault(fields: ParameterFields, { type, coerceEmptyTo, ...parameter }: Parameter): JsonValue | undefined {
  const written = fields.raw("default");
  if (written === undefined) return undefined;
  if (written === "null") return null;
  // The coercion takes it away before any type could matter.
  if (written === "" && coerceEmptyTo !== "keep") return written;

  const at = fields.at("default");
  const value = asType(written, type);
  if (value === undefined) {
    const message = `${describeValue(written)} is not of type ${type}. Write one that is, or "null" for no value.`;
    return fields.error(at, "wrong-default", message);
  }
  if (typeof value !== "object" && parameter.enum?.includes(value) === false) {
    const message = `${describeValue(value)} is not in the enum, so a call that leaves this out is invalid. Add it there.`;
    fields.report({ level: "warning", code: "wrong-default", message, at });
  }
  return value;
}

function checkPath(fields: ParameterFields, { type, path, split }: Parameter): void {
  if (!path || type === "array") return;
  if (type !== "string") {
    fields.error(fields.at("path"), "wrong-value", `A path is a string or an array of strings, not of type ${type}.`);
  } else if (split) {
    const message = 'The path fence would judge one path and the command would get several. Use type = "array".';
    fields.error(fields.at("split"), "wrong-value", message);
  }
}

function isFilledString(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

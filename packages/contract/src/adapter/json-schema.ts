import type { ModuleTool } from "../define-tool.ts";
import type { JsonObject } from "../vocabulary.ts";
import { describeError } from "./describe-error.ts";
import { type Standard, standardOf } from "./standard-schema.ts";

/** A tool's schemas, as a model is shown them. @internal */
export interface Schemas {
  readonly schema: JsonObject;
  readonly outputSchema?: JsonObject;
}

interface Keywords {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, object>>;
  readonly properties?: object;
}

interface ZodPart {
  readonly zodSchema: { readonly _zod: { readonly def: { readonly type: string } } };
  readonly jsonSchema: object;
}

const isDate = ({ zodSchema }: ZodPart): boolean => zodSchema._zod.def.type === "date";

/** Left to itself, zod refuses to write a date. */
const ZOD_OPTIONS = {
  unrepresentable: (part: ZodPart) => (isDate(part) ? "any" : "throw"),
  override: (part: ZodPart) => isDate(part) && Object.assign(part.jsonSchema, { type: "string", format: "date-time" }),
};

/** Throws if a schema has no JSON form. A JSON Schema is passed on as it is, for the host to check. @internal */
export function schemasOf({ name, schema, outputSchema }: ModuleTool): Schemas {
  const input = jsonFormOf(schema, "input", `The schema of "${name}"`);
  if (outputSchema === undefined || outputSchema === null) return { schema: input };
  return { schema: input, outputSchema: jsonFormOf(outputSchema, "output", `The outputSchema of "${name}"`) };
}

function jsonFormOf(schema: unknown, side: "input" | "output", subject: string): JsonObject {
  const fault = (text: string): Error => new TypeError(`${subject} ${text}`);
  const standard = standardOf(schema);
  if (standard && typeof (standard.jsonSchema as Record<string, unknown> | undefined)?.[side] !== "function") {
    throw fault("has no JSON Schema form. Use zod 4.2 or later, but not zod/mini, or write JSON Schema.");
  }
  if (typeof schema !== "object" && !standard) throw fault('must be a JSON Schema, such as { type: "object" }.');
  const stray = standard ? undefined : strayStandardSchema(schema as Keywords | null);
  if (stray) {
    throw fault(`is a plain object, but its "${stray}" is not JSON Schema. Write z.object({ ${stray}: ... }).`);
  }
  try {
    return JSON.parse(JSON.stringify(standard ? written(standard, side) : schema));
  } catch (error) {
    throw fault(`cannot be written as JSON Schema: ${describeError(error)}`);
  }
}

/** The key of a zod schema inside a plain object, where it would pass for an unknown keyword and check nothing. */
function strayStandardSchema(schema: Keywords | null): string | undefined {
  const members = Object.entries({ ...schema, ...schema?.properties });
  return members.find(([, value]) => standardOf(value) && Object.getPrototypeOf(value) !== Object.prototype)?.[0];
}

function written(standard: Standard, side: "input" | "output"): object {
  const libraryOptions = Reflect.get(standard, "vendor") === "zod" ? ZOD_OPTIONS : undefined;
  const writer = standard.jsonSchema as unknown as Record<typeof side, (options: object) => Keywords>;
  return withRootInPlace(writer[side]({ target: "draft-2020-12", libraryOptions }));
}

/** zod writes a schema that has an id as a reference, but models and `pathArguments` look for properties at the top. */
function withRootInPlace(schema: Keywords): object {
  const { $ref, ...rest } = schema;
  const root = Object.entries(schema.$defs ?? {}).find(([id]) => $ref === `#/$defs/${id}`)?.[1];
  return root ? { ...root, ...rest } : schema;
}

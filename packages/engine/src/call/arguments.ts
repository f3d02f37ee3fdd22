import type { JsonObject, Tool } from "@crystal-tools/contract/runner";
import { fold } from "@crystal-tools/files";
import { type FencedPath, fencePaths } from "@crystal-tools/policy";
import { Outline, type ReadArguments, readArguments } from "@crystal-tools/schema";
import type { Validation, Validator } from "@crystal-tools/schema/validation";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import type { Cancellation } from "./cancellation.ts";
import type { CallEnvironment, Caller } from "./environment.ts";

export interface CheckedArguments {
  /** Repaired, with paths as the model wrote them. */
  readonly repaired: JsonObject;
  /** What the tool would receive. */
  readonly arguments: JsonObject;
  readonly paths: readonly FencedPath[];
}

const LARGE_LENGTH = 65_536;

const validators = new WeakMap<JsonObject, Validator>();

/** Compiles a schema for its first use, which is also when ajv is loaded. */
export async function validatorFor(schema: JsonObject): Promise<Validator> {
  const validator = validators.get(schema) ?? new (await import("@crystal-tools/schema/validation")).Validator(schema);
  validators.set(schema, validator);
  return validator;
}

/** Reads, normalizes, validates and repairs the arguments, then applies the path fence and the tool's own `check`. */
export async function checkArguments(
  loaded: LoadedTool,
  given: unknown,
  { snapshot: { fence }, caller }: Pick<CallEnvironment, "snapshot" | "caller">,
  cancellation: Cancellation,
): Promise<CheckedArguments | { invalid: string }> {
  const { tool } = loaded;
  const read = readArguments(given, tool.exactIntegers ?? false);
  if ("invalid" in read) return read;
  cancellation.isLarge = read.text.length > LARGE_LENGTH;
  await cancellation.pause();
  let valid = await validate(loaded, read, caller);
  // Repair may leave a property out, and `normalize` decides what an absent one means.
  if (tool.normalize && "repaired" in valid && valid.repaired) {
    valid = await validate(loaded, { ...read, values: valid.arguments }, caller);
  }
  if ("invalid" in valid) return valid;

  await cancellation.pause();
  const lookalike = misspeltPath(tool, valid.arguments);
  if (lookalike) return { invalid: lookalike };
  const fenced = await fencePaths(valid.arguments, tool.pathArguments ?? [], fence);
  if ("invalid" in fenced) return fenced;
  await cancellation.pause();
  const unusable = tool.check?.(fenced.arguments);
  return unusable === undefined ? { ...fenced, repaired: valid.arguments } : { invalid: unusable };
}

async function validate({ tool, set }: LoadedTool, read: ReadArguments, caller: Caller): Promise<Validation> {
  const normal = normalize(tool, read);
  if ("invalid" in normal) return normal;
  const validator = await validatorFor(tool.acceptedSchema ?? tool.definition.schema);
  return validator.validate(normal, {
    caller,
    nullIsAbsent: !tool.normalize,
    applyDefaults: set?.planned.settings?.applyDefaults,
  });
}

function normalize(tool: Tool, read: ReadArguments): ReadArguments | { invalid: string } {
  const normal = tool.normalize?.(read.values);
  if (!normal || "invalid" in normal) return normal ?? read;
  // `text` no longer stands for the values, and a default that was filled in may be an exact integer.
  return { ...read, values: normal.arguments, hasExact: true };
}

/** A program that reads keys in any letter case, as Go's do, would take an unfenced `File` for the fenced `file`. */
function misspeltPath({ pathArguments = [], definition }: Tool, values: JsonObject): string | undefined {
  if (pathArguments.length === 0) return undefined;
  for (const key of Object.keys(values).filter((name) => !pathArguments.includes(name))) {
    const meant = pathArguments.find((property) => fold(property) === fold(key));
    if (meant && !Outline.of(definition.schema).propertyNames().includes(key)) return `${key}: write "${meant}"`;
  }
  return undefined;
}

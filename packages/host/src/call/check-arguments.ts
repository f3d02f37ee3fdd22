import type { JsonObject, Tool } from "@crystal-tools/contract/runner";
import type { Fence } from "@crystal-tools/policy";
import { type ReadArguments, readArguments } from "@crystal-tools/schema";
import type { Validator } from "@crystal-tools/schema/validation";
import { fencePaths } from "./paths.ts";
import type { FencedPath } from "./stages.ts";

/** Reads the arguments and applies the tool's `normalize` to `values`. `text` stays as the model sent it. */
export function normalizeArguments(tool: Tool, given: unknown): ReadArguments | { invalid: string } {
  const read = readArguments(given, tool.exactIntegers ?? false);
  if ("invalid" in read || !tool.normalize) return read;
  const normal = tool.normalize(read.values) ?? { arguments: read.values };
  if ("invalid" in normal) return normal;
  // A default that `normalize` fills in may be an exact integer too.
  return { values: normal.arguments, text: read.text, hasExact: read.hasExact || tool.exactIntegers === true };
}

/** Applies the schema, the path fence and the tool's own `check`. Gives what the tool would receive. */
export function checkArguments(
  tool: Tool,
  read: ReadArguments,
  validator: Validator,
  fence: Fence,
): { arguments: JsonObject; paths: FencedPath[] } | { invalid: string } {
  const valid = validator.validate(read, !tool.normalize);
  if ("invalid" in valid) return valid;
  const fenced = fencePaths(valid.arguments, tool.pathArguments ?? [], fence);
  if ("invalid" in fenced) return fenced;
  const unusable = tool.check?.(fenced.arguments);
  return unusable === undefined ? fenced : { invalid: unusable };
}

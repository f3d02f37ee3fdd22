import type { FieldPath, JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { spellingOf } from "../fields.ts";

/** One element of a manifest's `tools`, whatever its runner. */
export interface ToolEntry {
  readonly name: JsonValue | undefined;
  readonly at: FieldPath;
  readonly values: JsonObject;
}

/** `tools` is an array whose elements have a `name`, or an object by name. */
export function toolEntries(fields: JsonObject): ToolEntry[] {
  const key = spellingOf(fields, "tools") ?? "tools";
  const tools = fields[key];
  if (typeof tools !== "object" || tools === null) return [];
  return Object.entries(tools).flatMap(([name, values], index) => {
    if (!isJsonObject(values)) return [];
    if (!Array.isArray(tools)) return { name, at: [key, name], values };
    return { name: values.name ?? values[spellingOf(values, "name") ?? "name"], at: [key, index], values };
  });
}

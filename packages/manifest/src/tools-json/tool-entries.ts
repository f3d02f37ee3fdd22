import type { Declaration, FieldPath, JsonValue } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { keyIdentity } from "../fields.ts";

/** One element of a manifest's `tools`, whatever its runner. */
export interface ToolEntry {
  readonly name: JsonValue | undefined;
  readonly at: FieldPath;
  readonly values: Declaration["fields"];
}

/** `tools` is an array whose elements have a `name`, or an object by name. */
export function toolEntries({ fields }: Pick<Declaration, "fields">): ToolEntry[] {
  const key = Object.keys(fields).find((written) => keyIdentity(written) === "tools");
  const tools = key === undefined ? undefined : fields[key];
  if (key === undefined || typeof tools !== "object" || tools === null) return [];
  return Object.entries(tools).flatMap(([name, values], index) => {
    if (!isJsonObject(values)) return [];
    return Array.isArray(tools) ? { name: values.name, at: [key, index], values } : { name, at: [key, name], values };
  });
}

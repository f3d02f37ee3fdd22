import type { ModuleTool } from "@crystal-tools/contract";
import { describeError, isDefinedTool, schemasOf, traitsOf } from "@crystal-tools/contract/adapter";
import type { ExportedTool } from "../protocol.ts";

/** Each tool among a module's exports, once, with the names of the exports that hold it. */
export function findTools(
  namespace: Readonly<Record<string, unknown>>,
  types: readonly string[] | undefined,
): Map<ModuleTool, string[]> {
  const found = new Map<ModuleTool, string[]>();
  for (const name of Object.keys(namespace)) {
    if (types && !types.includes(name)) continue;
    const value = namespace[name];
    for (const item of Array.isArray(value) ? (value as unknown[]) : [value]) {
      if (isDefinedTool(item)) found.set(item, [...(found.get(item) ?? []), name]);
    }
  }
  return found;
}

export function describeTool(tool: ModuleTool, exportedAs: readonly string[]): ExportedTool {
  const described = { exportedAs, name: tool.name, description: tool.description, ...traitsOf(tool) };
  try {
    return { ...described, ...schemasOf(tool) };
  } catch (error) {
    return { ...described, schemaFault: describeError(error) };
  }
}

import type { JsonObject, Plan, Problem, Tool } from "@crystal-tools/contract/runner";
import { checkPropertyName, checkSchema, isToolName, TOOL_NAME_RULE } from "@crystal-tools/manifest";

/** The agent's own tools, whether or not this agent has them, and ours. @internal */
export const RESERVED_NAMES: ReadonlySet<string> = new Set(
  "read list tree glob grep search todowrite todoread question edit write bash skill tool_manage".split(" "),
);

/** What to do about a tool's name that is taken. A pinned tool has the name that its server gave it. */
export function howToRename(plan: Plan | undefined): string {
  return plan?.pin ? 'Give this set a "prefix", or give the tool a new "name" in its entry in "tools".' : "Rename it.";
}

/**
 * What every tool must satisfy, whichever runner or embedder made it. A tool whose schema cannot be used is left out
 * alone. Any other fault leaves `usable` absent, since it may mean that the author's protections are not in force.
 * @internal
 */
export function checkTools(tools: readonly Tool[]): { usable: Tool[] | undefined; problems: Problem[] } {
  const names = new Set<string>();
  const usable: Tool[] = [];
  const problems: Problem[] = [];
  let isRefused = false;
  for (const tool of tools) {
    const { name, schema, outputSchema } = tool.definition;
    const schemaFaults = [
      ...faultsOfSchema("schema", schema),
      ...(outputSchema ? faultsOfSchema("outputSchema", outputSchema) : []),
    ];
    const faults = names.has(name)
      ? ["Two tools have this name. Rename one."]
      : faultsOf(tool, schemaFaults.length === 0);
    names.add(name);
    isRefused ||= faults.length > 0;
    if (schemaFaults.length === 0) usable.push(tool);
    for (const fault of [...faults, ...schemaFaults]) {
      problems.push({ level: "error", code: "invalid-tool", message: `"${name}": ${fault}`, at: tool.at, tool: name });
    }
  }
  return { usable: isRefused ? undefined : usable, problems };
}

function faultsOf(
  { definition: { name, description, schema }, pathArguments = [] }: Tool,
  hasSchema: boolean,
): string[] {
  if (typeof name !== "string" || !isToolName(name)) return [TOOL_NAME_RULE];
  if (typeof description !== "string") return ["Give the tool a description."];
  return (hasSchema ? pathArguments : []).flatMap((property) => {
    const fault = checkPropertyName(schema, property);
    return fault ? [`pathArguments: ${fault}`] : [];
  });
}

function faultsOfSchema(field: string, schema: JsonObject): string[] {
  return checkSchema(schema).map(({ at, message }) => `${[field, ...at].join(".")}: ${message}`);
}

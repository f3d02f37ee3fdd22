import { isDefinedTool, toRunnerTool } from "@crystal-tools/contract/adapter";
import type { ContributedTool } from "@crystal-tools/engine/internal";
import { messageOf } from "@crystal-tools/files";
import { checkTools } from "@crystal-tools/sets/internal";
import { HostError } from "@crystal-tools/store";

const ROLES: readonly unknown[] = ["builtin", "plugin", "skill"];

/** An embedder's tools in one shape. Throws a `misuse` for one that is not a tool. */
export function readContributed(given: readonly unknown[]): ContributedTool[] {
  try {
    const tools = given.map(toContributed);
    const [problem] = checkTools(tools).problems;
    if (problem) throw new Error(problem.message);
    return tools;
  } catch (cause) {
    throw new HostError("misuse", `A contributed tool is not valid. ${messageOf(cause)}`, { cause });
  }
}

function toContributed(value: unknown, index: number): ContributedTool {
  const { role, definition, invoke } = (value ?? {}) as Partial<ContributedTool>;
  if (ROLES.includes(role) && definition && typeof invoke === "function") return value as ContributedTool;
  if (isDefinedTool(value)) return { ...toRunnerTool(value), role: "plugin" };
  throw new Error(`Make tools[${index}] with defineTool, or give it a role, a definition and invoke.`);
}

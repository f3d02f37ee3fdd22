import type { InvokeContext, ToolContext } from "../define-tool.ts";

/**
 * A context for a test: the current directory is the workspace, and the signal never aborts. A data directory has
 * no default, as a tool would write there: reading one that was not given throws.
 */
export function testContext(facts: Partial<ToolContext> = {}): InvokeContext {
  const given = (name: "globalDataDirectory" | "projectDataDirectory"): string => {
    const directory = facts[name];
    if (directory === undefined) throw new Error(`The tool uses context.${name}. Give testContext a folder for it.`);
    return directory;
  };
  return {
    workspaceRoot: facts.workspaceRoot ?? process.cwd(),
    sessionId: facts.sessionId ?? "test-session",
    caller: facts.caller,
    approval: facts.approval ?? "default",
    callId: facts.callId ?? "test-call",
    signal: facts.signal ?? new AbortController().signal,
    progress: facts.progress ?? (() => {}),
    get globalDataDirectory() {
      return given("globalDataDirectory");
    },
    get projectDataDirectory() {
      return given("projectDataDirectory");
    },
  };
}

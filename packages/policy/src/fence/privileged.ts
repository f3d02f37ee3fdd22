/** What git, editors, shells and agents run code from. They do so in nested projects too, so any depth counts. */
export const RUNS_CODE_LATER: ReadonlySet<string> = new Set([
  ".git",
  ".husky",
  ".envrc",
  ".vscode",
  ".cursor",
  ".claude",
  ".codex",
  ".gemini",
  ".pi",
  ".opencode",
  "opencode.json",
  "opencode.jsonc",
  ".mcp.json",
]);

/** The privileged names at the top of a workspace. */
export const TOP_NAMES: readonly string[] = [...RUNS_CODE_LATER, ".crystal"];

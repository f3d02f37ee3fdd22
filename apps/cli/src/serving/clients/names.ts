export const CLIENT_NAMES = [
  "claude-code",
  "claude-desktop",
  "codex",
  "gemini",
  "opencode",
  "pi",
  "cursor",
  "vscode",
] as const;

export type ClientName = (typeof CLIENT_NAMES)[number];

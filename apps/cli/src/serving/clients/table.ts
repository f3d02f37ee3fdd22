import { claudeCode } from "./claude-code.ts";
import { claudeDesktop } from "./claude-desktop.ts";
import { bearerHeader, type Client, forward, inBraces, jsonFile } from "./client.ts";
import { codex } from "./codex.ts";
import type { ClientName } from "./names.ts";

const gemini: Client = {
  directions: [
    "Merge this into .gemini/settings.json in the workspace.",
    "Gemini CLI disables the server until you trust the folder: start gemini there once, and say yes.",
    "gemini -p offers no tool in its default approval mode. Give it --approval-mode yolo.",
  ],
  prompts: true,
  expands: /\$(\w+|\{.+?\})/,
  variablesCaveat: "Gemini CLI expands a $ inside a forwarded value, so a value that holds one arrives changed.",
  entry: ({ command, args, variables, timeoutSeconds }) => ({
    command,
    args,
    env: forward(variables, inBraces),
    timeout: timeoutSeconds * 1000,
  }),
  format: jsonFile("mcpServers"),
  remoteEntry: (url, seconds) => ({ type: "http", url, headers: bearerHeader(inBraces), timeout: seconds * 1000 }),
};

/** Version 1's form, which version 2 also reads. */
const opencode: Client = {
  directions: ["Merge this into opencode.json in the workspace."],
  prompts: false,
  expands: /\{(env|file):.+?\}/,
  // OpenCode passes on its whole environment. It pastes `{env:NAME}` into its JSON unescaped, so a value with a quote
  // would stop it, with an error that prints every value. A token has no such character.
  entry: ({ command, args, timeoutSeconds }) => ({
    type: "local",
    command: [command, ...args],
    timeout: timeoutSeconds * 1000,
  }),
  format: jsonFile("mcp"),
  remoteEntry(url, seconds) {
    const headers = bearerHeader((name) => `{env:${name}}`);
    return { type: "remote", url, headers, oauth: false, timeout: seconds * 1000 };
  },
};

const pi: Client = {
  directions: [
    "Merge this into .pi/mcp.json in the workspace, or into ~/.pi/agent/mcp.json.",
    "pi ignores the workspace's file until you trust the project: start pi there once, and say yes.",
  ],
  prompts: false,
  // pi passes on its whole environment, and would not start a server whose `env` names an unset variable.
  entry: ({ command, args, timeoutSeconds }) => ({ command, args, timeout: timeoutSeconds, exposure: "direct" }),
  format: jsonFile("mcpServers"),
  remoteEntry: (url, seconds) => ({ url, headers: bearerHeader(inBraces), timeout: seconds, exposure: "direct" }),
};

/** Neither editor has a setting for the timeout. */
function editor(path: string, key: string): Client {
  const reference = (name: string): string => inBraces(`env:${name}`);
  return {
    directions: [`Merge this into ${path} in the workspace.`],
    prompts: true,
    expands: /\$\{.+?\}/,
    workspaceVariable: inBraces("workspaceFolder"),
    entry: ({ command, args, variables }) => ({ type: "stdio", command, args, env: forward(variables, reference) }),
    format: jsonFile(key),
    remoteEntry: (url) => ({ type: "http", url, headers: bearerHeader(reference) }),
  };
}

export const CLIENTS: Readonly<Record<ClientName, Client>> = {
  "claude-code": claudeCode,
  "claude-desktop": claudeDesktop,
  codex,
  gemini,
  opencode,
  pi,
  cursor: editor(".cursor/mcp.json", "mcpServers"),
  vscode: editor(".vscode/mcp.json", "servers"),
};

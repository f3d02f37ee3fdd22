import { CERTIFICATE_VARIABLES, PROXY_VARIABLES } from "@crystal-tools/network/internal";
import { safeJson } from "../../output/safe-text.ts";
import { type Client, SERVER, TOKEN_VARIABLE } from "./client.ts";

export const codex: Client = {
  directions: [
    "Add this to .codex/config.toml in the workspace, or to ~/.codex/config.toml.",
    "Codex ignores the workspace's file until you trust the project: start codex there once, and say yes.",
    'codex exec cancels every call unless you add default_tools_approval_mode = "approve" to this table.',
    "For codex exec, add required = true as well, or it goes on without a server that takes over a second to start.",
  ],
  prompts: true,
  entry({ command, args, variables, timeoutSeconds, portable }) {
    // Codex gives a server only a handful of variables, besides those that are named here.
    const names = new Set([
      ...variables,
      ...(portable ? ["CRYSTAL_HOME"] : []),
      ...PROXY_VARIABLES,
      ...CERTIFICATE_VARIABLES,
    ]);
    return { command, args, env_vars: [...names], tool_timeout_sec: timeoutSeconds };
  },
  remoteEntry: (url, seconds) => ({ url, bearer_token_env_var: TOKEN_VARIABLE, tool_timeout_sec: seconds }),
  format(entry) {
    // What `safeJson` writes for a number, a string or a list of strings is TOML too.
    const lines = Object.entries(entry).map(([key, value]) => `${key} = ${safeJson(value)}`);
    return [`[mcp_servers.${SERVER}]`, ...lines].join("\n");
  },
};

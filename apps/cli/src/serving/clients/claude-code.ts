import { safeJson } from "../../output/safe-text.ts";
import { shellWord } from "../../output/wording.ts";
import { bearerHeader, type Client, inBraces, SERVER } from "./client.ts";

export const claudeCode: Client = {
  directions: ["Run this command in the workspace."],
  prompts: true,
  expands: /\$\{.+?\}/,
  // Claude Code passes on its whole environment. Naming a variable that is unset would make it arrive empty.
  entry: ({ command, args, timeoutSeconds }) => ({ type: "stdio", command, args, timeout: timeoutSeconds * 1000 }),
  remoteEntry: (url, seconds) => ({ type: "http", url, headers: bearerHeader(inBraces), timeout: seconds * 1000 }),
  // The project's scope is .mcp.json in the workspace. The default one is private to the user.
  format: (entry, portable) =>
    `claude mcp add-json ${SERVER} ${shellWord(safeJson(entry, 0))}${portable ? " --scope project" : ""}`,
};

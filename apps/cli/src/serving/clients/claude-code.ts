import { safeJson } from "../../output/safe-text.ts";
import { shellWord } from "../../output/wording.ts";
import { bearerHeader, type Client, SERVER } from "./client.ts";

export const claudeCode: Client = {
  directions: ["Run this command in the workspace."],
  prompts: true,
  expands: /\$\{.+?\}/,
  // Claude Code passes on its whole environment. Naming a variable that is unset would make it arrive empty.
  entry: ({ command, args, timeoutSeconds }) => ({ type: "stdio", command, args, timeout: timeoutSeconds * 1000 }),
  local: (launch) => addCommand(claudeCode.entry(launch), launch.portable),
  remote({ url, timeoutSeconds, portable }) {
    const headers = bearerHeader((name) => `\${${name}}`);
    return addCommand({ type: "http", url, headers, timeout: timeoutSeconds * 1000 }, portable);
  },
};

/** The project's scope is .mcp.json in the workspace. The default one is private to the user. */
function addCommand(entry: object, portable: boolean): string {
  return `claude mcp add-json ${SERVER} ${shellWord(safeJson(entry, 0))}${portable ? " --scope project" : ""}`;
}

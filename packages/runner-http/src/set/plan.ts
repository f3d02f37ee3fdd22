import type { Plan, SetSource } from "@crystal-tools/contract/runner";
import { Fields } from "@crystal-tools/manifest";
import { readBase } from "./base.ts";
import { REQUEST_KEYS } from "./request.ts";
import { readTools } from "./tool.ts";

const TOOL_ONLY_KEYS = ["outputSchema", ...REQUEST_KEYS.filter((key) => key !== "headers")];

export function planSet(source: SetSource): Plan | undefined {
  const root = new Fields(source, ["baseUrl", "headers", "tools", "pathArguments"]);
  root.adviseAgainst(TOOL_ONLY_KEYS, "misplaced-field", "Ignored at the root. Move it into each tool that needs it.");
  const base = readBase(root, source.secrets);
  const read = readTools(root, base);
  if (root.failed) return undefined;

  const tools = read.map(({ tool }) => tool);
  const variables = [...new Set(tools.flatMap((tool) => tool.variables ?? []))];
  // A user and a password are secrets, and `show` and `trust` print this.
  const url = base.written.replace(/^(https?:[/\\]*)[^/\\?#]*@/i, "$1***@");
  return {
    tools: read.map(({ planned }) => planned),
    summary: [
      `Sends requests to ${url}`,
      ...(variables.length > 0 ? [`Puts these variables in them: ${variables.join(", ")}`] : []),
      ...read.map(({ summary }) => summary),
    ],
    confinement: "none",
    remote: { url, variables },
    sendsSecrets: true,
    needsTrust: "it sends HTTP requests",
    open: () => ({ tools }),
  };
}

import type { Plan, SetSource } from "@crystal-tools/contract/runner";
import { Fields } from "@crystal-tools/manifest";
import { readBase } from "./base.ts";
import { readTools } from "./tool.ts";

export function planSet(source: SetSource): Plan | undefined {
  const root = new Fields(source, ["baseUrl", "headers", "tools"]);
  const base = readBase(root, source.secrets);
  const read = readTools(root, base);
  if (root.failed) return undefined;

  const tools = read.map(({ tool }) => tool);
  const variables = [...new Set(tools.flatMap((tool) => tool.variables ?? []))];
  return {
    tools: read.map(({ planned }) => planned),
    summary: [
      `Sends requests to ${base.written}`,
      ...(variables.length > 0 ? [`Puts these variables in them: ${variables.join(", ")}`] : []),
      ...read.map(({ summary }) => summary),
    ],
    confinement: "none",
    remote: { url: base.written, variables },
    sendsSecrets: true,
    needsTrust: "it sends HTTP requests",
    open: () => ({ tools }),
  };
}

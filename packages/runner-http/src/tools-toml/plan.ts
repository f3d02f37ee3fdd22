import type { Declaration, Plan, Tool } from "@crystal-tools/contract/runner";
import { readHttpTool } from "@crystal-tools/manifest/toml";
import { secretFault, urlFault } from "../tool/faults.ts";
import { hooksFor } from "../tool/hooks.ts";

export function planTomlTool(declaration: Declaration): Plan | undefined {
  const declared = readHttpTool(declaration);
  if (!declared) return undefined;
  const required = new Set(declared.parameters.flatMap(({ name, required }) => (required ? name : [])));
  const http = { ...declared, required };
  const fault = urlFault(http.url) ?? secretFault(http);
  if (fault) {
    declaration.report({ level: "error", ...fault, at: declared.urlAt });
    return undefined;
  }

  const tool: Tool = { ...declared.common, ...hooksFor(http, { givesData: false }) };
  return { tools: [declared.planned], confinement: "none", open: () => ({ tools: [tool] }) };
}

import { visible } from "@crystal-tools/manifest";
import type { ApprovalRequest } from "@crystal-tools/store";

/** The whole question, as plain text that is safe to show. Nothing is shortened: what is hidden could be the harm. */
export function formatRequest(request: ApprovalRequest): string {
  const values = Object.entries(request.arguments).map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`);
  const lines = [
    request.summary,
    `Workspace: ${request.workspace}`,
    ...(request.caller ? [`Caller: ${request.caller}`] : []),
    ...(request.confinement ? [`Confinement: ${request.confinement}`] : []),
    `Risk: ${request.risk}. Authority: ${request.authority}.`,
    ...request.warnings.map((warning) => `Warning: ${warning}`),
    values.length === 0 ? "Arguments: none" : "Arguments:",
    ...values,
  ];
  return lines.map((line) => visible(line)).join("\n");
}

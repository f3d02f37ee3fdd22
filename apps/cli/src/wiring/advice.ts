import type { ApprovalRequest, CatalogEntry } from "@crystal-tools/host";

/** How to allow, from the command line, a call that nobody answered. */
export function adviseUnanswered({ tool, risk, scopes }: ApprovalRequest, { catalogs }: CatalogEntry): string {
  if (risk === "forbidden") return "Only the operator can approve it, at a prompt. --yes does not cover it.";
  if (!scopes.includes("persistent")) return "Allow it once with --yes.";
  // Full mode passes every ordinary call, but it would look for the tool in the work catalog.
  const full = catalogs.includes("work") ? " or --approval full" : "";
  return `Allow it with --yes${full}, or from now on with: crystal-tools grants add ${tool}`;
}

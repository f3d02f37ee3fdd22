import type { CatalogEntry, Host } from "@crystal-tools/host";

/** What `--approval full` gives away, a sentence each. */
export async function describeUnasked(host: Host): Promise<string[]> {
  const unasked: CatalogEntry[] = [];
  for (const tool of host.catalog()) {
    if (tool.source !== "builtin" && ((await host.forecast?.(tool.name)) ?? []).includes("pass")) unasked.push(tool);
  }
  if (unasked.length === 0) return [];
  const names = (tools: readonly CatalogEntry[]): string => tools.map(({ name }) => name).join(", ");
  const loose = unasked.filter(({ confinement = "none" }) => confinement === "none");
  return [
    `With --approval full, these tools run unasked, except where a rule or a path stops a call: ${names(unasked)}`,
    loose.length > 0 ? `Of those, these are not confined: ${names(loose)}` : "All of them are confined.",
  ];
}

import type { CatalogEntry, Host } from "@crystal-tools/host";
import { resolvePlaces } from "@crystal-tools/store";
import { Rules } from "@crystal-tools/store/rules";

/** What `--approval full` gives away, a sentence each. */
export async function describeUnasked(host: Host): Promise<string[]> {
  const rules = new Rules(resolvePlaces(host));
  await rules.refresh();
  const isConfined = ({ confinement = "none" }: CatalogEntry): boolean => confinement !== "none";
  const unasked = host.catalog().filter((tool) => {
    const facts = { ...tool, readOnly: tool.readOnly ?? false, confined: isConfined(tool) };
    return tool.source !== "builtin" && tool.approval.effective !== "ask" && !rules.alwaysAsks(facts, host.caller);
  });
  if (unasked.length === 0) return [];
  const names = (tools: readonly CatalogEntry[]): string => tools.map(({ name }) => name).join(", ");
  const loose = unasked.filter((tool) => !isConfined(tool));
  return [
    `With --approval full, these tools run unasked, except where a rule or a path stops a call: ${names(unasked)}`,
    loose.length > 0 ? `Of those, these are not confined: ${names(loose)}` : "All of them are confined.",
  ];
}

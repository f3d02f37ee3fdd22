import type { CatalogEntry, Host } from "@crystal-tools/host";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";

type ToolColumn = Column<CatalogEntry>;

const NAME: ToolColumn = { title: "Name", cell: (tool) => tool.name, style: () => "cyan" };
const CATALOG: ToolColumn = { title: "Catalog", cell: (tool) => tool.catalogs.join("+") };
const SOURCE: ToolColumn = { title: "Source", cell: (tool) => tool.source };
const CONFINEMENT: ToolColumn = {
  title: "Confinement",
  cell: (tool) => tool.confinement + (tool.readOnly ? ", read-only" : ""),
};
const DESCRIPTION: ToolColumn = {
  title: "Description",
  caption: true,
  cell: (tool) => tool.description.trim().split(/\r?\n/, 1).join(""),
};
const APPROVAL: readonly ToolColumn[] = [
  { title: "Author", cell: (tool) => tool.approval.declared },
  {
    title: "Effective",
    cell: (tool) => tool.approval.effective,
    style: ({ approval }) => (approval.effective === approval.declared ? undefined : "yellow"),
  },
  { title: "Pre-classifier", cell: (tool) => (tool.classifier ? "yes" : "no") },
];

const ASKS = { pass: "no", ask: "yes", review: "reviewer" };

/** Whether each tool's calls will ask, in a word, by the tool's name. */
export async function whetherEachAsks(host: Host, entries: readonly CatalogEntry[]): Promise<Map<string, string>> {
  const words = new Map<string, string>();
  for (const { name } of entries) {
    const [first, second] = ((await host.forecast?.(name)) ?? []).filter((decision) => decision !== "deny");
    words.set(name, second ? "depends" : first ? ASKS[first] : "denied");
  }
  return words;
}

/** The tools of a catalog. With `asks`, that takes the place of the approval that was declared and the one in effect. */
export function printTools(out: Output, entries: readonly CatalogEntry[], asks?: ReadonlyMap<string, string>): void {
  const tools = entries.map(
    ({ timeoutSeconds: _timeout, variables: _variables, instructions: _instructions, ...shown }) => shown,
  );
  const approval: readonly ToolColumn[] = asks
    ? [{ title: "Asks", cell: ({ name }) => asks.get(name) ?? "" }]
    : APPROVAL;
  const columns = [NAME, CATALOG, SOURCE, ...approval, CONFINEMENT, DESCRIPTION];
  out.result({ tools }, () => formatTable(out, columns, entries));
  if (entries.length === 0) {
    out.hint(
      "No tools are loaded, or the rules deny you all of them. To see which: crystal-tools list, crystal-tools rules",
    );
  }
}

import type { CatalogEntry } from "@crystal-tools/host";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";

const COLUMNS: readonly Column<CatalogEntry>[] = [
  { title: "Name", cell: (tool) => tool.name, style: () => "cyan" },
  { title: "Catalog", cell: (tool) => tool.catalogs.join("+") },
  { title: "Source", cell: (tool) => tool.source },
  { title: "Author", cell: (tool) => tool.approval.declared },
  {
    title: "Effective",
    cell: (tool) => tool.approval.effective,
    style: ({ approval }) => (approval.effective === approval.declared ? undefined : "yellow"),
  },
  { title: "Pre-classifier", cell: (tool) => (tool.classifier ? "yes" : "no") },
  { title: "Confinement", cell: (tool) => tool.confinement + (tool.readOnly ? ", read-only" : "") },
  { title: "Description", caption: true, cell: (tool) => tool.description.trim().split(/\r?\n/, 1).join("") },
];

/** The tools of a catalog, with the approval that each one's author declared and the one in effect. */
export function printTools(out: Output, entries: readonly CatalogEntry[]): void {
  const tools = entries.map(
    ({ timeoutSeconds: _timeout, variables: _variables, instructions: _instructions, ...shown }) => shown,
  );
  out.result({ tools }, () => (entries.length > 0 ? formatTable(out, COLUMNS, entries) : ""));
  if (entries.length === 0) out.hint("No tools are loaded. crystal-tools list shows the state of each set.");
}

import type { SetInfo } from "@crystal-tools/host";
import type { Style } from "../output/channel.ts";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";

const COLUMNS: readonly Column<SetInfo>[] = [
  { title: "Set", cell: (set) => set.directory, style: () => "cyan" },
  { title: "Source", cell: (set) => set.source },
  { title: "Runner", cell: (set) => set.runner ?? "-" },
  { title: "State", cell: (set) => stateOf(set).word, style: (set) => stateOf(set).style },
  { title: "Trusted", cell: ({ trusted }) => (trusted === undefined ? "-" : trusted ? "yes" : "no") },
  { title: "Catalog", cell: (set) => set.catalogs.join("+") || "-" },
  { title: "Approval", cell: (set) => set.approval },
  {
    title: "Tools",
    cell: (set) =>
      set.tools.map((tool) => tool.name).join(", ") || (set.error || set.runner === "mcp" ? "-" : "(in code)"),
  },
];

const STATE_STYLES: Readonly<Record<NonNullable<SetInfo["state"]>, Style>> = {
  active: "green",
  broken: "red",
  disabled: "dim",
  hidden: "yellow",
  off: "yellow",
  untrusted: "yellow",
};

export function stateOf({ state = "active" }: SetInfo): { word: string; style: Style } {
  return { word: state, style: STATE_STYLES[state] };
}

/** A set as JSON, with the names of its tools. */
export function setDocument(set: SetInfo): object {
  const { directory, source, path, runner, enabled, effective, state, trusted, catalogs, approval, error } = set;
  const tools = set.tools.map((tool) => tool.name);
  return { directory, source, path, runner, enabled, effective, state, trusted, catalogs, approval, tools, error };
}

export const DISCOVERY_IS_OFF = "Discovery is off, so no set loads. Turn it on: crystal-tools on";

export function printSets(out: Output, sets: readonly SetInfo[]): void {
  out.result({ sets: sets.map(setDocument) }, () => formatTable(out, COLUMNS, sets));
}

import { type Grant, HostError, type Registry } from "@crystal-tools/host";
import { didYouMean, visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import { UsageError } from "../errors.ts";
import { shortPath } from "../output/short-path.ts";
import { type Column, formatTable } from "../output/table.ts";
import { withHost } from "../wiring/host.ts";
import { registryFor } from "../wiring/registry.ts";

const COLUMNS: readonly Column<Grant & { lapsed: boolean }>[] = [
  { title: "Tool", cell: (grant) => grant.tool, style: () => "cyan" },
  { title: "Source", cell: (grant) => grant.source },
  { title: "Set", cell: (grant) => grant.set ?? "-" },
  { title: "State", cell: (grant) => (grant.lapsed ? "lapsed" : "held") },
  { title: "Workspace", cell: (grant) => shortPath(grant.workspace) },
];

export async function run(invocation: Invocation): Promise<void> {
  const { operands, options, out } = invocation;
  const [action = "list", tool] = operands;
  if ((action === "list") !== (tool === undefined)) {
    const fault = tool === undefined ? "needs the name of a tool" : `does not expect "${tool}"`;
    throw new UsageError(`grants ${action} ${fault}.`, "Usage: crystal-tools grants list|add TOOL|revoke TOOL");
  }

  const registry = await registryFor(options);
  const change = action === "add" ? add : revoke;
  const outcome = tool === undefined ? undefined : await change(tool, invocation, registry);

  const { grants, notes } = await registry.grants();
  out.notes(notes);
  out.result({ grants }, () => (outcome ? visible(outcome) : formatTable(out, COLUMNS, grants)));
  if (!outcome && grants.length === 0) out.hint("No grants in this workspace. Add one: crystal-tools grants add TOOL");
}

async function add(tool: string, invocation: Invocation): Promise<string> {
  await withHost(invocation, (host) => host.grant(tool));
  return `${tool} may now make ordinary calls in this workspace without asking.`;
}

async function revoke(tool: string, invocation: Invocation, registry: Registry): Promise<string> {
  if ((await registry.revokeGrant(tool)).length > 0) return `Revoked the grant of ${tool}.`;
  // A name that is no tool either is a slip, and the tool that was meant still has its grant.
  const names = await withHost(invocation, (host) => host.catalog("all").map(({ name }) => name));
  if (names.includes(tool)) return `${tool} has no grant in this workspace.`;
  throw new HostError("not-found", `There is no tool or grant named "${tool}".${didYouMean(tool, names)}`);
}

import type { PlannedTool } from "@crystal-tools/contract/runner";
import type { SetInfo } from "@crystal-tools/host";
import type { Invocation } from "../command-line/command.ts";
import { formatFields } from "../output/fields.ts";
import type { Output } from "../output/output.ts";
import { shortPath } from "../output/short-path.ts";
import { oneLine } from "../output/wording.ts";
import { describeParameters } from "../views/parameters.ts";
import { setDocument, stateOf } from "../views/sets.ts";
import { registryFor } from "../wiring/registry.ts";

export async function run({ operands: [directory = ""], options, out }: Invocation): Promise<void> {
  const set = await (await registryFor(options)).set(directory, options.source);
  const { timeoutSeconds, summary, confinement, secrets } = set;
  const tools = set.tools.map(toolDocument);
  out.notes(set.notes);
  out.result({ ...setDocument(set), tools, timeoutSeconds, summary, confinement, secrets }, () =>
    [describeSet(out, set), ...set.tools.map((tool) => describeTool(out, tool))].join("\n\n"),
  );
  if (set.effective && tools.length === 0) out.hint("Its manifest names no tools. See them: crystal-tools catalog");
}

/** A setting that the tool leaves to its set is absent. */
function toolDocument(tool: PlannedTool): object {
  const { name, description = null, schema = null, pathArguments = [] } = tool;
  const { catalogs, approval, readOnly, maxOutput, timeoutSeconds } = tool;
  return { name, description, schema, catalogs, approval, pathArguments, readOnly, maxOutput, timeoutSeconds };
}

function describeSet(out: Output, set: SetInfo): string {
  const { word, style } = stateOf(set);
  const readable = set.error === undefined;
  return formatFields(out, [
    ["Set", set.directory, "cyan"],
    ["Source", set.source],
    ["Path", shortPath(set.path)],
    ["Runner", set.runner ?? undefined],
    ["State", word, style],
    ["Catalog", readable ? set.catalogs.join("+") : undefined],
    ["Approval", readable ? set.approval : undefined],
    ["Timeout", readable ? duration(set.timeoutSeconds) : undefined],
    ["Confinement", readable ? set.confinement : undefined],
    ["Does", set.summary],
  ]);
}

function describeTool(out: Output, tool: PlannedTool): string {
  return formatFields(out, [
    ["Tool", tool.name, "cyan"],
    ["About", tool.description && oneLine(tool.description)],
    ["Catalog", tool.catalogs?.join("+")],
    ["Approval", tool.approval],
    ["Timeout", tool.timeoutSeconds === undefined ? undefined : duration(tool.timeoutSeconds)],
    ["Read-only", tool.readOnly ? "yes" : undefined],
    ["Output", tool.maxOutput === undefined ? undefined : `up to ${tool.maxOutput} characters`],
    ["Takes", describeParameters(tool)],
  ]);
}

function duration(seconds: number | "unlimited"): string {
  return seconds === "unlimited" ? seconds : `${seconds} s`;
}

import { visible } from "@crystal-tools/manifest";
import type { CallStatus, LoggedCall } from "@crystal-tools/store/log";
import type { Style } from "../output/channel.ts";
import { formatFields } from "../output/fields.ts";
import type { Output } from "../output/output.ts";
import { safeJson } from "../output/safe-text.ts";
import { shortPath } from "../output/short-path.ts";
import { type Column, tableLines } from "../output/table.ts";
import { duration } from "../output/wording.ts";

const STATUS_STYLES: Readonly<Record<CallStatus, Style>> = {
  success: "green",
  failure: "red",
  timeout: "red",
  invalid: "yellow",
  denied: "yellow",
  cancelled: "dim",
};

/** `here` is the current workspace, which goes without saying. */
export function callTable(out: Output, calls: Iterable<LoggedCall>, here: string): Iterable<string> {
  return tableLines(out, columns(here), calls);
}

/** A row of that table on its own, for calls that come one by one. */
export function callLine({ stdout }: Output, call: LoggedCall, here: string): string {
  return columns(here)
    .map((column) => stdout.paint(column.style?.(call), visible(column.cell(call))))
    .join("  ")
    .trimEnd();
}

export function callFields(out: Output, call: LoggedCall): string {
  return formatFields(out, [
    ["Id", call.id],
    ["Time", call.time],
    ["Tool", call.tool, "cyan"],
    ["Source", call.source ?? undefined],
    ["Set", call.set ?? undefined],
    ["Confinement", call.confinement ?? undefined],
    ["Workspace", call.workspace],
    ["Caller", call.caller],
    ["Client", call.client],
    ["Session", call.session],
    ["Call id", call.callId],
    ["Risk", call.risk ?? undefined],
    ["Authority", call.authority ?? undefined],
    ["Decision", call.decision],
    ["Decided by", call.via ? `${call.decidedBy}, via ${call.via}` : call.decidedBy],
    ["Answered by", call.answeredBy ?? undefined],
    ["Waited", call.waitedMs ? duration(call.waitedMs) : undefined],
    ["Question", call.question],
    ["Rules", call.rules?.join(", ") || undefined],
    ["Status", call.status, STATUS_STYLES[call.status]],
    ["Interrupted", call.interrupted ? "its host died, so how it ended is not known" : undefined],
    ["Exit code", call.exitCode?.toString()],
    ["Took", call.interrupted ? undefined : duration(call.durationMs)],
    ["Hosts reached", call.hosts ? call.hosts.reached.join(", ") || "none" : undefined],
    ["Hosts refused", call.hosts?.refused.join(", ") || undefined],
    ["Trace", call.traceId ?? undefined],
    ["Reasons", call.reasons],
    ["Arguments", call.arguments === undefined ? undefined : safeJson(call.arguments).split("\n")],
    ["Output", call.output?.trimEnd().split(/\r?\n/)],
  ]);
}

function columns(here: string): Column<LoggedCall>[] {
  return [
    { title: "Time", cell: (call) => localTime(new Date(call.time)), style: () => "dim" },
    { title: "Tool", cell: (call) => call.tool, style: () => "cyan" },
    { title: "Risk", cell: (call) => call.risk ?? "-" },
    { title: "Decision", cell: (call) => call.decision },
    { title: "By", cell: deciderOf },
    { title: "Status", cell: (call) => call.status, style: (call) => STATUS_STYLES[call.status] },
    { title: "Took", cell: (call) => (call.interrupted ? "-" : duration(call.durationMs)) },
    { title: "Remarks", caption: true, cell: (call) => remarks(call, here) },
  ];
}

function deciderOf({ answeredBy, via, rules = [], decidedBy }: LoggedCall): string {
  // The log lists all the rules that matched, and the remarks name them.
  if (via === "rule") return rules.length === 1 ? `rule ${rules[0]}` : "rules";
  return answeredBy ?? decidedBy;
}

function remarks({ id, interrupted, caller, via, rules, authority, workspace }: LoggedCall, here: string): string {
  return [
    id && `id ${id}`,
    interrupted && "interrupted",
    caller && `caller ${caller}`,
    via && via !== "rule" && `via ${via}`,
    rules?.length &&
      (via !== "rule" || rules.length > 1) &&
      `${rules.length === 1 ? "rule" : "rules"} ${rules.join(" ")}`,
    authority && authority !== "workspace" && `authority ${authority}`,
    workspace !== here && `in ${shortPath(workspace)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Such as `12-25 09:14`. The JSON has the exact time. */
export function localTime(time: Date): string {
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${two(time.getMonth() + 1)}-${two(time.getDate())} ${two(time.getHours())}:${two(time.getMinutes())}`;
}

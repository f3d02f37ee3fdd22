import { HostError, type Registry } from "@crystal-tools/host";
import { didYouMean } from "@crystal-tools/manifest";
import { LogReader, Questions } from "@crystal-tools/store/internal";
import { followLog, type LogFilter } from "@crystal-tools/store/log";
import { callFields, callLine, callTable } from "../auditing/call-views.ts";
import { listEvents } from "../auditing/events.ts";
import { parseSince } from "../auditing/since.ts";
import type { Invocation } from "../command-line/command.ts";
import type { Options } from "../command-line/options.ts";
import { UsageError } from "../errors.ts";
import type { Output } from "../output/output.ts";
import { safeJson } from "../output/safe-text.ts";
import { registryFor } from "../wiring/registry.ts";

/** How many calls are searched for a name like the one that was asked for. */
const RECENT = 1000;

export async function run({ operands: [action, id], options, out }: Invocation): Promise<void> {
  const filter = filterOf(options);
  if (action && (!id || options.follow || options.events || !isEmpty(filter))) {
    throw new UsageError("log show takes a call's id, and no filter.", "Usage: crystal-tools log show ID");
  }
  const forCalls = (["tool", "caller", "status", "follow"] as const).find((name) => options[name] !== undefined);
  if (options.events && forCalls) throw new UsageError(`--${forCalls} is for calls, so it does not go with --events.`);
  const registry = await registryFor(options);
  try {
    // A question may have expired since the last host stopped.
    new Questions(registry.home).sweep();
  } catch {
    // An auditor may have no right to change the home.
  }
  if (options.events) listEvents(registry.home, filter, out);
  else if (id) await show(id, registry, out);
  else if (options.follow) await follow(filter, registry, out);
  else await list(filter, registry, out);
}

function filterOf({ tool, caller, status, since, until, limit }: Options): LogFilter {
  if (limit !== undefined && !/^\d+$/.test(limit)) {
    throw new UsageError(`--limit must be a whole number, not "${limit}".`);
  }
  return {
    tool,
    caller,
    status,
    since: since === undefined ? undefined : parseSince(since),
    until: until === undefined ? undefined : parseSince(until, Date.now(), "--until"),
    limit: limit === undefined ? undefined : Number(limit),
  };
}

function isEmpty(filter: LogFilter): boolean {
  return Object.values(filter).every((value) => value === undefined);
}

async function list(filter: LogFilter, registry: Registry, out: Output): Promise<void> {
  using calls = new LogReader(registry.home, filter);
  out.notes(calls.notes);
  await out.longResult("calls", calls, () => (calls.count > 0 ? callTable(out, calls, registry.workspace) : []));
  if (calls.count === 0 && filter.limit !== 0) out.hint(await whyEmpty(registry, filter));
}

async function whyEmpty(registry: Registry, { tool, ...others }: LogFilter): Promise<string> {
  const logged = new Set((await registry.log({ limit: RECENT })).calls.map((call) => call.tool));
  if (tool !== undefined && !logged.has(tool) && isEmpty(others)) {
    return `No calls of "${tool}" are logged.${didYouMean(tool, logged)}`;
  }
  return logged.size === 0 ? "No calls are logged." : "No logged call passes these filters.";
}

async function show(id: string, registry: Registry, out: Output): Promise<void> {
  const { calls, notes } = await registry.log({ id: id.toLowerCase(), limit: 2 });
  out.notes(notes);
  const [call, other] = calls;
  if (!call) throw new HostError("not-found", `No logged call has the id "${id}". To list them: crystal-tools log`);
  if (other) throw new UsageError(`The ids of several calls start with "${id}". Give more of it.`);
  out.result(call, () => callFields(out, call));
}

/** Runs until a signal ends the process, or the reader leaves. Under JSON each call is a line of its own. */
async function follow(filter: LogFilter, { home, workspace }: Registry, out: Output): Promise<void> {
  const reading = new AbortController();
  process.stdout.once("error", () => reading.abort());
  for await (const { calls, notes } of followLog(home, filter, reading.signal)) {
    out.sayNotes(notes);
    for (const call of calls) out.print(out.format === "json" ? safeJson(call, 0) : callLine(out, call, workspace));
    await out.stdout.flush();
  }
}

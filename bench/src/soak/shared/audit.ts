import type { LoggedCall } from "@crystal-tools/host";
import type { Calls } from "./calls.ts";

const SHOWN = 5;

/** Compares three accounts of the run: the callers', the tools' own (`started`), and the log's. */
export function audit(calls: Calls, started: readonly string[], log: readonly LoggedCall[]): string[] {
  const starts = Map.groupBy(started, (token) => token);
  const ran = log.filter(({ status, interrupted }) => status === "success" || interrupted);
  const loggedCaller = new Map(ran.map(({ callId, caller }) => [callId, caller]));
  const approved = new Set(ran.flatMap(({ callId, answeredBy }) => (answeredBy ? callId : [])));
  const tokens = [...starts.keys()];
  const offenders = {
    "started more than once": tokens.filter((token) => starts.get(token)?.length !== 1),
    "started without approval": tokens.filter((token) => calls.guarded.get(token) === false),
    "started, but are not in the log under their caller": tokens.filter(
      (token) => loggedCaller.get(token) !== calls.made.get(token)?.name,
    ),
    "were allowed by an approver, but the log shows no use of that": [...calls.waited.keys()].filter(
      (token) => calls.guarded.get(token) && !approved.has(token),
    ),
    "were answered with a success, but never started": [...calls.succeeded].filter((token) => !starts.has(token)),
  };
  return Object.entries(offenders).flatMap(([what, found]) =>
    found.length > 0 ? `${found.length} calls ${what}: ${found.slice(0, SHOWN).join(" ")}` : [],
  );
}

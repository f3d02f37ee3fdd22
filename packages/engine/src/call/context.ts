import type { CallContext, Sandbox } from "@crystal-tools/contract/runner";
import { TEXT_LIMIT } from "@crystal-tools/output";
import { fileAccess, isOrdinary } from "@crystal-tools/policy";
import { createDataDirectories } from "@crystal-tools/store";
import type { CallOptions } from "../api/call.ts";
import type { LoadedTool } from "../catalog/loaded-tool.ts";
import { runningRights, sandboxOf } from "../guards/rights.ts";
import type { Deadline } from "./cancellation.ts";
import type { DiskView } from "./disk-view.ts";
import type { CallRecord } from "./record.ts";
import type { Decided } from "./stages.ts";

const PROGRESS_LIMIT = 1000;

/** What a runner is given for one approved call. */
export function contextFor(
  call: Decided,
  disk: DiskView,
  deadline: Deadline,
  record: CallRecord,
  onProgress: CallOptions["onProgress"],
): CallContext {
  const { host, snapshot, caller, mode } = call.environment;
  const { places, fence, secrets } = snapshot;
  const { entry, set } = call.loaded;
  const owner = set ?? { name: entry.name };
  const rights = { approvedPaths: call.paths, outsideWorkspace: call.declaredOutside, readOnly: entry.readOnly };
  const watchHosts = record.hosts.watch;
  return {
    workspaceRoot: places.workspace,
    sessionId: caller.sessionId,
    caller: caller.name,
    approval: mode,
    callId: call.callId,
    signal: deadline.signal,
    untimed: deadline.untimed,
    images: host.options.images ?? true,
    restricted: !isOrdinary(call.facts.classification),
    textLimit: textLimitOf(call.loaded),
    env: secrets.environmentFor(set?.planned),
    dataDirectories: () => createDataDirectories(places, fence, owner.name),
    access: fileAccess(fence, runningRights(owner, places, rights)),
    sandbox:
      set?.planned.sandbox &&
      (async (): Promise<Sandbox> => ({ ...(await sandboxOf(set, snapshot, rights, disk.isTrusted)), watchHosts })),
    watchHosts,
    traceparent: record.span?.traceparent,
    progress: (message) =>
      host.notify("onProgress", () =>
        onProgress?.(secrets.redactor.text(String(message)).slice(0, PROGRESS_LIMIT).toWellFormed()),
      ),
  };
}

export function textLimitOf({ tool, set }: LoadedTool): number {
  return Math.min(tool.maxOutput ?? set?.planned.settings?.maxOutput ?? TEXT_LIMIT, TEXT_LIMIT);
}

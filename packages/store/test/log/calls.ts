import { AuditLog, newLogId } from "@crystal-tools/store/log";
import type { World } from "test-kit";
import { onTestFinished, vi } from "vitest";

export const LOG = "user/.crystal/logs/tool-calls.jsonl";
export const RUNNING = "user/.crystal/logs/running";

export function logged(tool: string, more = {}) {
  const decided = { risk: "write", authority: "workspace", decision: "pass", decidedBy: "mode" } as const;
  const ended = { status: "success", durationMs: 1, id: newLogId() } as const;
  return {
    time: new Date().toISOString(),
    tool,
    source: "home" as const,
    workspace: "/w",
    ...decided,
    ...ended,
    ...more,
  };
}

export function logIn(w: World) {
  const warn = vi.fn();
  const log = new AuditLog(w.home, warn);
  onTestFinished(() => log.close());
  return { log, warn };
}

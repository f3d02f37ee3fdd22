import { expect, test } from "vitest";
import { runningAs, runningPlugin } from "../../src/sets/plugin-scope.ts";

test("a plugin hears of an abort under its own name, and the host goes on under none", () => {
  const heard: unknown[] = [];
  const tool = runningAs("sql", {
    invoke(_args: object, { signal, callId }: { signal: AbortSignal; callId: string }) {
      signal.addEventListener("abort", () => heard.push(runningPlugin.getStore(), signal.reason, callId));
    },
  });
  const call = new AbortController();
  tool.invoke({ signal: "an argument" }, { signal: call.signal, callId: "1" });
  call.abort("timeout");
  expect([...heard, runningPlugin.getStore()]).toEqual(["sql", "timeout", "1", undefined]);
});

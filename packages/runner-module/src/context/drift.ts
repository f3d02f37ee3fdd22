import type { ExportedTool, Exports } from "../protocol.ts";

const MESSAGE =
  "The set now defines its tools differently than when they were listed, so the call did not run. Reload the tools. " +
  "If this recurs, make the definitions the same on every load: no clock and no random values.";

/** Throws if a tool may not be used, for a call or for its classifier. */
export type DriftCheck = (tool: string, isCall: boolean) => void;

/**
 * For a fresh context whose definitions differ from those that the catalog was built on. The first call fails, and so
 * does every use of a tool that differs in more than its descriptions: it was validated and rated by other rules.
 */
export function driftBetween(listed: Exports, live: Exports): DriftCheck | undefined {
  if (JSON.stringify(listed.tools) === JSON.stringify(live.tools)) return undefined;
  const liveRules = new Set(live.tools.map(rulesOf));
  const sound = new Set(listed.tools.filter((tool) => liveRules.has(rulesOf(tool))).map(({ name }) => name));
  let hasBeenCalled = false;
  return (tool, isCall) => {
    const isFirstCall = isCall && !hasBeenCalled;
    hasBeenCalled ||= isCall;
    if (isFirstCall || !sound.has(tool)) throw new Error(MESSAGE);
  };
}

function rulesOf(tool: ExportedTool): string {
  return JSON.stringify({ ...tool, exportedAs: undefined }, (key, value: unknown) =>
    key === "description" && typeof value === "string" ? undefined : value,
  );
}

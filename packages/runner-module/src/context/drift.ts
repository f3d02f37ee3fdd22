import type { ExportedTool, Exports } from "../protocol.ts";

const MESSAGE =
  "The set now defines its tools differently than when they were listed, so the call did not run. Reload the tools. " +
  "If this recurs, make the definitions the same on every load: no clock and no random values.";

/** How a fresh context's definitions differ from those that the catalog was built on. */
export class Drift {
  /** The tools that were validated and classified by rules that still hold: only their descriptions can differ. */
  readonly #sound: Set<unknown>;
  #reported = false;

  static between(listed: Exports, live: Exports): Drift | undefined {
    return JSON.stringify(listed.tools) === JSON.stringify(live.tools) ? undefined : new Drift(listed, live);
  }

  private constructor(listed: Exports, live: Exports) {
    const liveRules = new Set(live.tools.map(rulesOf));
    this.#sound = new Set(listed.tools.filter((tool) => liveRules.has(rulesOf(tool))).map(({ name }) => name));
  }

  /** Throws for the first call, and for every use of a tool that is no longer sound. */
  check(tool: string, isCall: boolean): void {
    const isFirstCall = isCall && !this.#reported;
    this.#reported ||= isCall;
    if (isFirstCall || !this.#sound.has(tool)) throw new Error(MESSAGE);
  }
}

function rulesOf(tool: ExportedTool): string {
  return JSON.stringify({ ...tool, exportedAs: undefined }, (key, value: unknown) =>
    key === "description" && typeof value === "string" ? undefined : value,
  );
}

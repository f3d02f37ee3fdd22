import type { Runner } from "@crystal-tools/contract/runner";

/** Runs the tools of a `tools.toml` whose executor is `http`. */
export function httpRunner(): Runner {
  return {
    apiVersion: 1,
    kind: "http",
    format: "tools.toml",
    plan: async (source) => (await import("./tools-toml/plan.ts")).planTomlTool(source),
  };
}

/** Runs the sets whose `tools.json` says `"runner": "http"`. */
export function httpSetRunner(): Runner {
  return {
    apiVersion: 1,
    kind: "http",
    format: "tools.json",
    plan: async (source) => (await import("./set/plan.ts")).planSet(source),
  };
}

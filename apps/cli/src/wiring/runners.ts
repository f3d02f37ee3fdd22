import type { Runner } from "@crystal-tools/contract/runner";

/** The runners that the CLI ships. */
export function bundledRunners(): Runner[] {
  return [
    onDemand("exec", "tools.json", async () => (await import("@crystal-tools/runner-exec")).execRunner()),
    onDemand("module", "tools.json", async () => (await import("@crystal-tools/runner-module")).moduleRunner()),
    onDemand("mcp", "tools.json", async () => (await import("@crystal-tools/runner-mcp")).mcpRunner()),
    onDemand("shell", "tools.toml", async () => (await import("@crystal-tools/runner-shell")).shellRunner()),
    onDemand("http", "tools.toml", async () => (await import("@crystal-tools/runner-http")).httpRunner()),
    onDemand("http", "tools.json", async () => (await import("@crystal-tools/runner-http")).httpSetRunner()),
  ];
}

/** Stands in for a runner, which is imported when a manifest first names its kind. */
function onDemand(kind: string, format: Runner["format"], load: () => Promise<Runner>): Runner {
  let loading: Promise<Runner> | undefined;
  return {
    apiVersion: 1,
    kind,
    format,
    async plan(source) {
      loading ??= load();
      return (await loading).plan(source);
    },
  };
}

import type { Runner } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/manifest";
import { HostError } from "@crystal-tools/store";

export type Format = "tools.json" | "tools.toml";

export function checkRunners(runners: readonly Runner[]): void {
  for (const runner of runners) {
    if ((runner.apiVersion as number) !== 1) {
      throw new HostError(
        "misuse",
        `The runner "${runner.kind}" has apiVersion ${runner.apiVersion}; this host takes 1.`,
      );
    }
    if (runnerFor(runners, runner.format ?? "tools.json", runner.kind) !== runner) {
      throw new HostError("misuse", `Two runners have the kind "${runner.kind}".`);
    }
  }
}

export function runnersOf(runners: readonly Runner[], format: Format): Runner[] {
  return runners.filter((runner) => (runner.format ?? "tools.json") === format);
}

export function runnerFor(runners: readonly Runner[], format: Format, kind: string): Runner | undefined {
  return runnersOf(runners, format).find((runner) => runner.kind.toLowerCase() === kind.toLowerCase());
}

export function unknownKindMessage(runners: readonly Runner[], format: Format, kind: string): string {
  if (format === "tools.json" && kind === "dotnet") {
    return '.NET assemblies are not loaded. Port the tool to a "module" set, or run it as a program in an "exec" set.';
  }
  const kinds = runnersOf(runners, format).map((runner) => runner.kind);
  const known = kinds.map((name) => `"${name}"`).join(", ") || "none";
  return `"${kind}" is not one of the kinds that this host runs: ${known}.${didYouMean(kind, kinds)}`;
}

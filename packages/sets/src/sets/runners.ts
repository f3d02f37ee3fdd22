import type { Plan, Runner } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/manifest";
import { HostError } from "@crystal-tools/store";

export type Format = "tools.json" | "tools.toml";

export function checkRunners(runners: readonly Runner[]): void {
  for (const [index, runner] of runners.entries()) {
    const fault = faultOfRunner(runner, runners.slice(0, index));
    if (fault) throw new HostError("misuse", fault);
  }
}

/** Why a value cannot join these runners, if it cannot. */
export function faultOfRunner(value: unknown, others: readonly Runner[]): string | undefined {
  const { apiVersion, kind, format = "tools.json", plan } = (value ?? {}) as Partial<Runner>;
  if (typeof kind !== "string" || typeof plan !== "function") return "A runner is { apiVersion: 1, kind, plan }.";
  if (apiVersion !== 1) return `The runner "${kind}" has apiVersion ${apiVersion}; this host takes 1.`;
  return runnerFor(others, format, kind) && `Two runners have the kind "${kind}".`;
}

/** Throws if a plan has a shape that would break a listing of all the sets. A plugin is seldom type-checked. */
export function checkPlan(plan: Partial<Plan>): void {
  const { tools = [], summary = [] } = plan;
  const isSound =
    typeof plan.open === "function" &&
    Array.isArray(tools) &&
    tools.every((tool) => typeof tool?.name === "string") &&
    Array.isArray(summary) &&
    summary.every((line) => typeof line === "string");
  if (!isSound) throw new Error("A plan is { tools: [{ name }], summary?: [text], open }.");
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
